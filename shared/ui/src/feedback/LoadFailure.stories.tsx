import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { LoadFailure } from './LoadFailure';

const query = { error: new Error('The database is away.'), isFetching: false, refetch: fn() };

/** An `ErrorState` for a failed query: hand it the query, and say in the title what is missing. */
const meta = {
  title: 'Feedback/LoadFailure',
  component: LoadFailure,
  args: { title: 'Failed to load the history', query },
} satisfies Meta<typeof LoadFailure>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Failed: Story = {};

const offline = Object.assign(new Error("Can't reach the server."), { code: 'offline' });

export const Offline: Story = { args: { query: { ...query, error: offline }, compact: true } };
