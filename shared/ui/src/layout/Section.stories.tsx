import { CalendarDays } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { Card } from './Card';
import { Section } from './Section';

/** A heading with its content. Use `level={3}` inside another section. */
const meta = {
  title: 'Layout/Section',
  component: Section,
  args: { title: 'Upcoming events', children: <Card>Friday LAN night</Card> },
} satisfies Meta<typeof Section>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const Full: Story = {
  args: {
    icon: <CalendarDays />,
    description: 'The next three on the calendar.',
    actions: (
      <Button variant="secondary" size="sm">
        See all
      </Button>
    ),
  },
};
