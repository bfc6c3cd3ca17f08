import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Logo } from './Logo';

/** A hall's battlements on a shield, with a game pad for a face. The name is the club's. */
const meta = {
  title: 'Brand/Logo',
  component: Logo,
  args: { name: 'Guildhall', size: 48 },
} satisfies Meta<typeof Logo>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithName: Story = {};

export const Mark: Story = { args: { name: undefined, size: 160 } };
