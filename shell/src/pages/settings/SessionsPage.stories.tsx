import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { SessionsPage } from './SessionsPage';

const times = {
  created_at: '2026-09-14T17:00:00Z',
  last_active: '2026-10-20T18:30:00Z',
  expires_at: '2026-11-19T18:30:00Z',
};
const sessions = [
  { ...times, id: 3, browser: 'Firefox', platform: 'Windows', current: true },
  { ...times, id: 2, browser: 'Safari', platform: 'iPhone', current: false },
  { ...times, id: 1, browser: null, platform: null, current: false },
];

function answering(answer: unknown): StoryObj {
  return { parameters: { host: { api: { 'GET /user/sessions': answer } } } };
}

/** The session in use is ended by logging out, so its row has no button. */
export default {
  title: 'Shell/Screens/Sessions',
  component: SessionsPage,
  decorators: [
    withHost({
      path: '/user/settings/sessions',
      capabilities: ['inbox', 'sessions', 'your-data'],
      api: {
        'GET /user/sessions': { sessions },
        'DELETE /user/sessions': { success: true },
        'DELETE /user/sessions/{id}': { success: true },
      },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Several: StoryObj = {};
export const OnlyThisOne: StoryObj = answering({ sessions: sessions.slice(0, 1) });
export const Loading: StoryObj = answering(pending);
export const Offline: StoryObj = answering(offline);
