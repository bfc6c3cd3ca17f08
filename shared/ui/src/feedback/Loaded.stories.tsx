import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Card } from '../layout/Card';
import { Loaded } from './Loaded';

const query = { data: undefined, error: null, isFetching: false, refetch: fn() };

/** The three states of one query. Its `title` is that of the failure. */
const meta = {
  title: 'Feedback/Loaded',
  component: Loaded<string>,
  args: {
    query,
    title: 'Failed to load the next event',
    height: 72,
    children: (name) => <Card>{name}</Card>,
  },
} satisfies Meta<typeof Loaded<string>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};

export const Ready: Story = { args: { query: { ...query, data: 'Friday LAN night' } } };

export const Failed: Story = {
  args: { query: { ...query, error: new Error('The database is away.') } },
};
