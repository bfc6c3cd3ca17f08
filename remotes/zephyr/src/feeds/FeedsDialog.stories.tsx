import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';

import { FeedsDialog } from './FeedsDialog';

/** The club's calendar for anyone, and a private one that its owner can revoke. */
const meta = {
  title: 'Zephyr/FeedsDialog',
  component: FeedsDialog,
  decorators: [withHost({ api: { 'GET /zephyr/feed': { url: null } } })],
  args: { onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '42rem' } } },
} satisfies Meta<typeof FeedsDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const WithAPrivateFeed: Story = {
  parameters: {
    host: { api: { 'GET /zephyr/feed': { url: 'https://club.example/private.ics' } } },
  },
};

export const Visitor: Story = { parameters: { host: { user: null } } };
