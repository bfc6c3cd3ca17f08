import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { HomePage } from './HomePage';

/** Art Place's card is the shell's. The others come from each remote's `homeCard`. */
const meta = {
  title: 'Shell/Screens/Home',
  component: HomePage,
  decorators: withShell(),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof HomePage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Visitor: Story = { parameters: { host: { user: null } } };

export const MemberOfAClubWithLinks: Story = {
  parameters: {
    host: {
      club: {
        name: 'The Student Association for Competitive Gaming',
        madeBy: 'the web committee',
        links: {
          community: 'https://example.org/chat',
          games: 'https://example.org/games',
          donation: 'https://example.org/donate',
          repository: 'https://example.org/code',
        },
      },
    },
  },
};
