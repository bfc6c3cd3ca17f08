import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { answering } from '../samples/answering';
import { coreAnswers, fullAnswers, lastSync } from '../samples/sampleDashboard';
import { withAdmin } from '../samples/withAdmin';
import { DashboardPage } from './DashboardPage';

/** The super-admin's front page. Each card loads by itself, so one failure leaves the rest usable. */
const meta = {
  title: 'Admin/Screens/Dashboard',
  component: DashboardPage,
  decorators: withAdmin({ path: '/admin', api: fullAnswers }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering(...Object.keys(fullAnswers));

export const Default: Story = {};

/** On a server with only the core API, the reports hide and the browser searches the list. */
export const CoreApi: Story = { parameters: { host: { capabilities: [], api: coreAnswers } } };

const refusedSync = { ...lastSync, succeeded: false, error: 'Discord answered 403.' };

export const FailedSync: Story = {
  parameters: { host: { api: { 'GET /user/last-role-sync': { sync: refusedSync } } } },
};

export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
