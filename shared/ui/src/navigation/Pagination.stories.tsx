import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { Pagination } from './Pagination';

/** Goes under a list, and hides itself when there is one page. */
const meta = {
  title: 'Navigation/Pagination',
  component: Pagination,
  args: { page: 1, pages: 4, onChange: fn() },
  render: (args) => (
    <Controlled initial={args.page}>
      {(page, setPage) => <Pagination {...args} page={page} onChange={setPage} />}
    </Controlled>
  ),
} satisfies Meta<typeof Pagination>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Few: Story = {};

export const Many: Story = { args: { page: 12, pages: 40 } };

export const Last: Story = { args: { page: 40, pages: 40 } };
