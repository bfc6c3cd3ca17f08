import { CalendarDays } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ButtonLink } from './ButtonLink';

/** Goes somewhere, where a button does something. Pass the router's link as `as`. */
const meta = {
  title: 'Actions/ButtonLink',
  component: ButtonLink,
  args: { href: '#events', children: 'All Events', icon: <CalendarDays /> },
} satisfies Meta<typeof ButtonLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {};

export const Secondary: Story = { args: { variant: 'secondary' } };
