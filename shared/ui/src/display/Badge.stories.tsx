import { Check } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { tones } from '../samples/tones';
import { Badge } from './Badge';

/** A short status. The words carry the meaning, and the colour repeats it. */
const meta = {
  title: 'Display/Badge',
  component: Badge,
  args: { children: 'Joined', tone: 'success', icon: <Check /> },
} satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Tones: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {tones.map((tone) => (
        <Badge {...args} key={tone} tone={tone}>
          {tone}
        </Badge>
      ))}
    </Cluster>
  ),
};

export const Solid: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {tones.map((tone) => (
        <Badge {...args} key={tone} tone={tone} solid>
          {tone}
        </Badge>
      ))}
    </Cluster>
  ),
};

export const DiscordRole: Story = {
  args: { children: 'Events committee', tone: 'neutral', icon: null, dotColor: '#e91e63' },
};
