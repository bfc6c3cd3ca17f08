import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Card } from './Card';
import { Grid } from './Grid';

/** Columns without breakpoints: say how narrow one may be. */
const meta = {
  title: 'Layout/Grid',
  component: Grid,
  args: {
    min: '12rem',
    children: ['Events', 'Reservations', 'Games'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Grid>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const KeepingColumns: Story = { args: { keepColumns: true } };
