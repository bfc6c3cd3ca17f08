import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { zephyr } from '../../samples/sampleRemotes';
import { withShell } from '../../samples/withShell';
import { Notice } from './Notice';
import { PageFailure } from './PageFailure';
import { Unreachable } from './Unreachable';

/** What the shell shows in place of a page. */
const meta = {
  title: 'Shell/Screens/Notices',
  component: Notice,
  decorators: withShell(),
  args: { kind: 'notFound' },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Notice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NotFound: Story = {};
export const Snorlax: Story = { args: { kind: 'placeholder' } };
export const LoginRequired: Story = { args: { kind: 'loginRequired' } };
export const AccessDenied: Story = { args: { kind: 'accessDenied' } };
export const AccessDeniedToVisitor: Story = {
  ...AccessDenied,
  parameters: { host: { user: null } },
};
export const RemoteFailed: Story = { render: () => <PageFailure remote={zephyr} /> };
export const ServerUnreachable: Story = { render: () => <Unreachable /> };
