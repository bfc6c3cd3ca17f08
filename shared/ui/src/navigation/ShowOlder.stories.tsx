import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ShowOlder } from './ShowOlder';

const query = {
  hasNextPage: true,
  isFetchingNextPage: false,
  isFetchNextPageError: false,
  fetchNextPage: fn(),
};

/** For lists that are read from the top. Use `Pagination` where people jump about. */
const meta = {
  title: 'Navigation/ShowOlder',
  component: ShowOlder,
  args: { query },
} satisfies Meta<typeof ShowOlder>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Fetching: Story = { args: { query: { ...query, isFetchingNextPage: true } } };

export const Failed: Story = { args: { query: { ...query, isFetchNextPageError: true } } };
