import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { LoginPage } from './LoginPage';

/** Where a visitor logs in, and is sent back from to the page that they asked for. */
const meta = {
  title: 'Shell/Screens/Login',
  component: LoginPage,
  decorators: withShell({ user: null }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoginPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Visitor: Story = {};
export const Demo: Story = { parameters: { host: { club: { demo: true } } } };
export const AlreadyLoggedIn: Story = { parameters: { host: { user: {} } } };
