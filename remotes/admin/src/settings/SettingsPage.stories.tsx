import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { SettingsPage } from './SettingsPage';

const club: Schemas['Club'] = {
  name: 'Guildhall',
  time_zone: 'Europe/Amsterdam',
  capabilities: [],
  demo: false,
  links: {
    community: 'https://chat.example/guildhall',
    games: null,
    donation: null,
    repository: 'https://code.example/guildhall',
    terms: null,
  },
  made_by: 'The web committee',
  season: { name: 'Autumn Cup', ends_on: '2026-12-01' },
};

/** Edit a field to bring up the save bar. */
const meta = {
  title: 'Admin/SettingsPage',
  component: SettingsPage,
  decorators: [withHost({ user: { isAdmin: true } })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SettingsPage>;
export default meta;

type Story = StoryObj<typeof meta>;

function answering(answer: object): Story {
  return { parameters: { host: { api: { 'GET /club': answer } } } };
}

export const Default: Story = answering(club);
export const Loading: Story = answering(pending);
export const Offline: Story = answering(offline);
