import { Plus } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { Illustration } from '../illustrations/Illustration';
import { BackLink } from '../navigation/BackLink';
import { PageHeader } from './PageHeader';

/** Every page starts with one. Keep `hero` for an app's front pages. */
const meta = {
  title: 'Layout/PageHeader',
  component: PageHeader,
  args: { title: 'Zephyr Events', subtitle: 'Tournaments, LAN nights and everything between.' },
} satisfies Meta<typeof PageHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {
  args: {
    back: <BackLink href="#zephyr">Dashboard</BackLink>,
    actions: <Button icon={<Plus />}>Create Event</Button>,
  },
};

export const Hero: Story = {
  args: {
    hero: true,
    tone: 'accent',
    eyebrow: 'Zephyr',
    art: <Illustration name="zephyr" />,
    actions: <Button icon={<Plus />}>Create Event</Button>,
  },
};
