import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Skeleton } from './Skeleton';

/** The first choice for loading: the page keeps its shape, and nothing jumps. */
const meta = {
  title: 'Feedback/Skeleton',
  component: Skeleton,
} satisfies Meta<typeof Skeleton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Text: Story = { args: { width: '14rem' } };

export const Box: Story = { args: { shape: 'card' } };

export const Circle: Story = { args: { shape: 'circle', width: 56 } };
