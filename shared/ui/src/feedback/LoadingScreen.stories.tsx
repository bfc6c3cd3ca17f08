import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { LoadingScreen } from './LoadingScreen';

/** For when the shape of what is coming is not known. */
const meta = {
  title: 'Feedback/LoadingScreen',
  component: LoadingScreen,
} satisfies Meta<typeof LoadingScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Compact: Story = { args: { compact: true, label: 'Loading guesses...' } };
