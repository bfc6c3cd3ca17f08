import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { coreAnswers, fullAnswers, lastSync } from '../samples/sampleDashboard';
import { DashboardPage } from './DashboardPage';

const capabilities = ['admin-tools', 'role-sync-report'];

/** The super-admin's front page. Each card loads by itself, so one failure leaves the rest usable. */
const meta = {
  title: 'Admin/DashboardPage',
  component: DashboardPage,
  decorators: [withHost({ user: { isAdmin: true }, capabilities, api: fullAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;
export default meta;

type Story = StoryObj<typeof meta>;

function answeringAll(answer: object): Story {
  const api = Object.fromEntries(Object.keys(fullAnswers).map((call) => [call, answer]));
  return { parameters: { host: { api } } };
}

export const Default: Story = {};

/** On a server with only the core API, the reports hide and the browser searches the list. */
export const CoreApi: Story = { parameters: { host: { capabilities: [], api: coreAnswers } } };

const refusedSync = { ...lastSync, succeeded: false, error: 'Discord answered 403.' };

export const FailedSync: Story = {
  parameters: { host: { api: { 'GET /user/last-role-sync': { sync: refusedSync } } } },
};

export const Loading: Story = answeringAll(pending);
export const Failing: Story = answeringAll(failure(500, 'Something went wrong.'));
export const Offline: Story = answeringAll(offline);
