import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Select } from './Select';

/** For five options or more. Fewer fit a `SegmentedControl` or `RadioCards`. */
const meta = {
  title: 'Forms/Select',
  component: Select,
  args: {
    label: 'Topic',
    children: ['General', 'Zephyr', 'Events', 'Reservations', 'Pokebot'].map((topic) => (
      <option key={topic}>{topic}</option>
    )),
  },
} satisfies Meta<typeof Select>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Invalid: Story = { args: { error: 'Nobody follows this topic' } };

export const Disabled: Story = { args: { disabled: true } };
