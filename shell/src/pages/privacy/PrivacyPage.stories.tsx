import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { PrivacyPage } from './PrivacyPage';

/** The login page leads here, unless the club has set a terms link of its own. */
const meta = {
  title: 'Shell/Screens/Privacy',
  component: PrivacyPage,
  decorators: withShell({ user: null, capabilities: ['your-data'] }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PrivacyPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
