import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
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
  title: 'Admin/Screens/Club Settings',
  component: SettingsPage,
  decorators: withAdmin({ path: '/admin/settings' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SettingsPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /club');

export const Default: Story = server.answered(club);
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
