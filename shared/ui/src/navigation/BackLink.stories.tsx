import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { BackLink } from './BackLink';

/** Leads one level up. It goes in a `PageHeader`'s `back`. */
const meta = {
  title: 'Navigation/BackLink',
  component: BackLink,
  args: { href: '#profile', children: 'Back to Profile' },
} satisfies Meta<typeof BackLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
