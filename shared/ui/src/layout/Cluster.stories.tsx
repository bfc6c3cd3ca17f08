import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Card } from './Card';
import { Cluster } from './Cluster';

/** Rows of buttons or badges, which wrap instead of overflowing. */
const meta = {
  title: 'Layout/Cluster',
  component: Cluster,
  args: {
    gap: 2,
    children: ['Events', 'Reservations', 'Games'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Cluster>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Spread: Story = { args: { justify: 'space-between' } };
