import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { TextArea } from './TextArea';

/** With `limit` it counts characters as the server does, and never cuts what was pasted. */
const meta = {
  title: 'Forms/TextArea',
  component: TextArea,
  args: { label: 'Bio', value: 'Support main. Brings snacks.', limit: 150 },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => (
        <TextArea {...args} value={value} onChange={(event) => setValue(event.target.value)} />
      )}
    </Controlled>
  ),
} satisfies Meta<typeof TextArea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OverTheLimit: Story = { args: { limit: 20 } };

export const Disabled: Story = { args: { disabled: true } };
