import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { ComponentType } from 'react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ModerationFilePage } from './ModerationFilePage';
import { PeopleSearchPage } from './PeopleSearchPage';
import { ReportQueuePage } from './ReportQueuePage';
import { SuspensionPage } from './SuspensionPage';

const at = '2026-10-19T08:00:00Z';
const suspension = { reason: 'Advertising, after a warning.', since: at, until: '2026-11-01' };
const person = {
  id: 7,
  username: 'advertiser',
  nickname: 'Bargains',
  name: null,
  avatar: null,
  rank: 'member',
  suspension: null,
};
const bio = (text: string) => [{ field: 'bio', label: 'Bio', text }];
const reports = [
  {
    id: 1,
    reporter: 'member',
    reason: 'Their bio is an advertisement.',
    at,
    texts: bio('Cheap skins!'),
  },
];
const record = [{ id: 1, at, by: 'moderator', summary: 'Reset the bio', reason: 'No adverts.' }];
const onePage = { total: 1, page: 1, pages: 1 };

function opened(Page: ComponentType, path: string, api: Record<string, unknown>): StoryObj {
  return { render: () => <Page />, parameters: { host: { path, api } } };
}

export default {
  title: 'Shell/Screens/Moderation',
  decorators: [withHost({ capabilities: ['moderation'], user: { isMod: true } })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const queue = (answer: unknown): StoryObj =>
  opened(ReportQueuePage, '/moderation', { 'GET /moderation/reports': answer });

export const Queue: StoryObj = queue({ ...onePage, cases: [{ person, reports }] });
export const EmptyQueue: StoryObj = queue({ ...onePage, total: 0, cases: [] });
export const Loading: StoryObj = queue(pending);
export const Offline: StoryObj = queue(offline);
export const People: StoryObj = opened(PeopleSearchPage, '/moderation/people', {
  'GET /moderation/users': { ...onePage, people: [{ ...person, suspension }] },
});
export const Review: StoryObj = opened(ModerationFilePage, '/moderation/people/7', {
  'GET /moderation/users/{id}': { person, texts: bio('Nothing to see.'), reports, record },
});
export const Suspended: StoryObj = {
  render: () => <SuspensionPage />,
  parameters: { host: { path: '/user/suspension', user: { suspension } } },
};
