import { Bell, Trophy, Users } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { NavTab, NavTabs } from './NavTabs';

/** Sibling pages. Give each `NavTab` the router's `NavLink` as `as`. */
const meta = {
  title: 'Navigation/NavTabs',
  component: NavTabs,
  args: {
    label: 'Admin',
    children: (
      <>
        <NavTab href="#users" aria-current="page" icon={<Users />}>
          Users
        </NavTab>
        <NavTab href="#season" icon={<Trophy />}>
          Season
        </NavTab>
        <NavTab href="#notifications" icon={<Bell />}>
          Notifications
        </NavTab>
      </>
    ),
  },
} satisfies Meta<typeof NavTabs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
