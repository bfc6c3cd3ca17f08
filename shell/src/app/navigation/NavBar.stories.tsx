import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { SampleShell } from '../../samples/SampleShell';
import { zephyr } from '../../samples/sampleRemotes';
import { withShell } from '../../samples/withShell';
import { PreviewBanner } from '../Banner';
import { NavBar } from './NavBar';

/** Its menus come from each remote's `remote.json`. At 991 px and below they move into a drawer. */
const meta = {
  title: 'Shell/NavBar',
  component: NavBar,
  decorators: withShell({ path: '/zephyr/events' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NavBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Visitor: Story = { parameters: { host: { user: null } } };

export const BoardMemberWithALongName: Story = {
  parameters: {
    host: {
      user: { isBoard: true, nickname: 'the-longest-nickname-there-is' },
      capabilities: ['board'],
    },
  },
};

const previewed = [{ ...zephyr, version: '3f9c2a1b7d04', preview: { exitUrl: '#' } }];

export const PreviewingARelease: Story = {
  render: () => (
    <SampleShell remotes={previewed}>
      <NavBar>
        <PreviewBanner />
      </NavBar>
    </SampleShell>
  ),
};

export const OpenMenu: Story = {
  parameters: { docs: { story: { inline: false, height: '18rem' } } },
  globals: { viewport: { value: 'desktop' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Zephyr'));
  },
};
