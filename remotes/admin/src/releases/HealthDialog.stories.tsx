import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { answering } from '../samples/answering';
import { sampleHealth, sampleIllHealth } from '../samples/sampleReleases';
import { HealthDialog } from './HealthDialog';

/** A release's errors and vitals, beside those of the one before it. */
const meta = {
  title: 'Admin/HealthDialog',
  component: HealthDialog,
  decorators: [withHost({ user: { isAdmin: true } })],
  parameters: { docs: { story: { inline: false, height: '44rem' } } },
  args: { remote: 'zephyr', version: '7be04c11a9d2', onClose: fn() },
} satisfies Meta<typeof HealthDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

const server = answering('GET /releases/{remote}/health');

export const Worse: Story = server.answered({ release: sampleIllHealth, before: sampleHealth });
export const FirstRelease: Story = server.answered({ release: sampleHealth });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
