import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { SearchField } from './SearchField';

/** Filters a list as people type. Show the number of matches near it. */
const meta = {
  title: 'Forms/SearchField',
  component: SearchField,
  args: { label: 'Search users', value: '', onChange: fn() },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => <SearchField {...args} value={value} onChange={setValue} />}
    </Controlled>
  ),
} satisfies Meta<typeof SearchField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { args: { value: 'capt' } };
