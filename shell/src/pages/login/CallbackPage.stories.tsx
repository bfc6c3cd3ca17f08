import { pending } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { CallbackPage } from './CallbackPage';

/** Where Discord sends the browser back to. */
const meta = {
  title: 'Shell/Screens/Login callback',
  component: CallbackPage,
  decorators: withShell({ user: null, api: { 'POST /auth/refresh': pending } }),
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CallbackPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const LoggingIn: Story = { parameters: { host: { path: '/auth-success?code=sample' } } };
export const Refused: Story = {
  parameters: { host: { path: '/auth-success?error=access_denied' } },
};
