import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Glance, GlanceRow } from './Glance';

function rows(...titles: string[]): ReactNode {
  return titles.map((title) => (
    <GlanceRow
      key={title}
      as="a"
      href="#"
      icon={<CalendarCheck />}
      tone="primary"
      title={title}
      detail="Friday · 19:00"
    />
  ));
}

/** What an app puts in its cell of the home page. */
const meta = {
  title: 'Display/Glance',
  component: Glance,
  args: { title: 'Coming up', children: rows('Quiz night', 'Board games') },
} satisfies Meta<typeof Glance>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
export const Loading: Story = { args: { loading: true } };
export const MoreThanFit: Story = {
  args: { children: rows('Quiz night', 'Board games', 'Finals', 'Pizza', 'w'.repeat(90)) },
};
