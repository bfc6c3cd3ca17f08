import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { SettingsPage } from './SettingsPage';

const view: Schemas['ClubSettingsView'] = {
  logo: null,
  settings: {
    welcome: 'Friday is game night. Bring a friend!',
    apps: { zephyr: true, pokebot: true, polls: false },
    community_url: 'https://chat.example/guildhall',
    repository_url: 'https://code.example/guildhall',
    made_by: 'The web committee',
    season_name: 'Autumn Cup',
    season_ends_on: '2026-12-01',
  },
  apps: [
    {
      name: 'zephyr',
      label: 'Zephyr',
      description: 'Events and reservations.',
      is_on: true,
      can_turn_off: true,
    },
    {
      name: 'pokebot',
      label: 'Pokebot',
      description: 'Daily games.',
      is_on: true,
      can_turn_off: true,
    },
    { name: 'polls', label: 'Polls', description: null, is_on: false, can_turn_off: true },
  ],
};

/** Edit a field to bring up the save bar. */
const meta = {
  title: 'Admin/Screens/Club Settings',
  component: SettingsPage,
  decorators: withAdmin({ path: '/admin/settings' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SettingsPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/settings');

export const Default: Story = server.answered(view);
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
