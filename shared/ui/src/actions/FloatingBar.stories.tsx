import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from './Button';
import { FloatingBar } from './FloatingBar';

/** Appears while a form has unsaved changes, and sticks to the bottom of the screen. */
const meta = {
  title: 'Actions/FloatingBar',
  component: FloatingBar,
  args: {
    message: 'You have unsaved changes',
    children: (
      <>
        <Button variant="ghost">Reset</Button>
        <Button>Save Changes</Button>
      </>
    ),
  },
} satisfies Meta<typeof FloatingBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Unsaved: Story = {};
