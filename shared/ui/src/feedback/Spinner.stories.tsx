import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Spinner } from './Spinner';

/** For a small wait inside something else. It takes the colour of its text. */
const meta = {
  title: 'Feedback/Spinner',
  component: Spinner,
  args: { size: 24 },
} satisfies Meta<typeof Spinner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Large: Story = { args: { size: 48 } };
