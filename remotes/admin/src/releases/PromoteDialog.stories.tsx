import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { samplePartial, sampleZephyr } from '../samples/sampleReleases';
import { PromoteDialog } from './PromoteDialog';

/** Gives a release to everyone, or to a part of the members first. */
const meta = {
  title: 'Admin/PromoteDialog',
  component: PromoteDialog,
  decorators: [withHost({ user: { isAdmin: true }, capabilities: ['release-health'] })],
  parameters: { docs: { story: { inline: false, height: '30rem' } } },
  args: { remote: sampleZephyr, version: 'c40a92de6f18', onClose: fn() },
} satisfies Meta<typeof PromoteDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OverAPartialRelease: Story = {
  args: { remote: samplePartial, version: '15d9e3b0c644' },
};
