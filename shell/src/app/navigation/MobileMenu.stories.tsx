import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { pokebot, zephyr } from '../../samples/sampleRemotes';
import { withShell } from '../../samples/withShell';
import { MobileMenu } from './MobileMenu';

const groups = [zephyr, pokebot].flatMap(({ manifest: { navigation, basePath } }) =>
  navigation ? [{ ...navigation, basePath }] : [],
);

/** The navigation bar's menus as a drawer. The group of the current page starts open. */
const meta = {
  title: 'Shell/MobileMenu',
  component: MobileMenu,
  decorators: withShell({ path: '/zephyr/events' }),
  args: {
    links: [{ label: 'Place', path: '/place', icon: 'palette' }],
    groups,
    userEntries: [{ label: 'Profile', path: '/user', icon: 'user' }],
  },
  globals: { viewport: { value: 'phone' } },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Open menu' }));
  },
} satisfies Meta<typeof MobileMenu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Visitor: Story = { parameters: { host: { user: null } } };
