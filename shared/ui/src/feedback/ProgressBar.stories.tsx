import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ProgressBar } from './ProgressBar';

/** A share of something. `segmented` suits amounts that people count. */
const meta = {
  title: 'Feedback/ProgressBar',
  component: ProgressBar,
  args: { label: 'Experience', value: 62, valueText: '620 / 1000 XP' },
} satisfies Meta<typeof ProgressBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Segmented: Story = {
  args: {
    label: 'Attempts',
    value: 5,
    max: 8,
    valueText: '5 of 8 left',
    segmented: true,
    tone: 'accent',
  },
};

export const Empty: Story = { args: { value: 0, valueText: '0 / 1000 XP' } };

export const Full: Story = { args: { value: 100, valueText: 'Level up!', tone: 'success' } };
