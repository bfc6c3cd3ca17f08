import { Bell, Plus } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { EmptyState } from './EmptyState';

/** Says why there is nothing here, and offers the next step. */
const meta = {
  title: 'Feedback/EmptyState',
  component: EmptyState,
  args: {
    title: 'No Events Available',
    children: 'The next one will show up here.',
    illustration: 'calendar',
  },
} satisfies Meta<typeof EmptyState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithAction: Story = {
  args: { action: <Button icon={<Plus />}>Create Event</Button> },
};

export const Compact: Story = { args: { compact: true, illustration: 'empty' } };

export const WithIcon: Story = {
  args: { title: 'No devices registered', children: null, icon: <Bell /> },
};
