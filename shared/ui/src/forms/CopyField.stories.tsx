import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { CopyField } from './CopyField';

/** A link or token that people take elsewhere. */
const meta = {
  title: 'Forms/CopyField',
  component: CopyField,
  args: {
    label: 'Calendar link',
    value: 'https://club.example/events.ics',
    hint: 'Paste it into your calendar app.',
  },
} satisfies Meta<typeof CopyField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
