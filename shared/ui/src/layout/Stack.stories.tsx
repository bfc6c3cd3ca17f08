import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Card } from './Card';
import { Stack } from './Stack';

/** Vertical rhythm. `gap` is a step of the spacing scale. */
const meta = {
  title: 'Layout/Stack',
  component: Stack,
  args: {
    gap: 4,
    children: ['Events', 'Reservations', 'Games'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Stack>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
