import { WifiOff } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Banner } from './Banner';

/** Stays under the navigation bar for as long as it holds. What passes is a toast. */
const meta = {
  title: 'Shell/Banner',
  component: Banner,
  args: {
    tone: 'info',
    icon: <WifiOff size={18} />,
    children: 'No connection. What you see may be out of date.',
  },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Banner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Offline: Story = {};
