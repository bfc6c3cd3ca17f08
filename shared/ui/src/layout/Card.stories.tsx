import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { tones } from '../samples/tones';
import { Card } from './Card';
import { Grid } from './Grid';

/** The surface that content sits on. A card that is a link holds no other link or button. */
const meta = {
  title: 'Layout/Card',
  component: Card,
  args: { children: 'Doors open at seven. Bring your own controller.' },
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const Tones: Story = {
  render: (args) => (
    <Grid gap={3}>
      {tones.map((tone) => (
        <Card {...args} key={tone} tone={tone} />
      ))}
    </Grid>
  ),
};

export const Highlighted: Story = { args: { highlighted: true } };

export const AsLink: Story = {
  render: ({ children }) => (
    <Card as="a" href="#event">
      {children}
    </Card>
  ),
};
