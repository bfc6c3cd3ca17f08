import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { answering } from '../samples/answering';
import { PreviewDialog } from './PreviewDialog';

/** Makes a link that runs one release in one browser. */
const meta = {
  title: 'Admin/PreviewDialog',
  component: PreviewDialog,
  decorators: [withHost({ user: { isAdmin: true } })],
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  args: { remote: 'zephyr', version: '7be04c11a9d2', onClose: fn() },
} satisfies Meta<typeof PreviewDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

const server = answering('POST /releases/{remote}/previews');

export const Default: Story = server.answered({ path: '/preview/sample' });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
