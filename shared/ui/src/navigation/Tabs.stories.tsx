import { Gamepad2, History } from 'lucide-react';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Card } from '../layout/Card';
import { Controlled } from '../samples/Controlled';
import { Tabs } from './Tabs';

/** Panels of one page. Arrow keys, Home and End move between them. */
const meta = {
  title: 'Navigation/Tabs',
  component: Tabs,
  args: {
    label: 'View',
    value: 'game',
    onChange: fn(),
    options: [
      { value: 'game', label: 'Current game', icon: <Gamepad2 /> },
      { value: 'history', label: 'History', icon: <History /> },
    ],
    children: null,
  },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => (
        <Tabs {...args} value={value} onChange={setValue}>
          <Card>The {value} panel</Card>
        </Tabs>
      )}
    </Controlled>
  ),
} satisfies Meta<typeof Tabs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
