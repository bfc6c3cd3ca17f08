import { failure, pending } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { PersonPage } from './PersonPage';

const user = {
  id: 7,
  username: 'captain',
  name: null,
  nickname: 'Skipper',
  bio: 'Runs the Tuesday scrims.',
  avatar: null,
  profile_picture: null,
  is_board: false,
  is_mod: false,
  is_captain: true,
  is_member: true,
  discord_joined_at: '2025-09-01T12:00:00Z',
  equipment_tokens: 5,
};

/** Another member's card, with what they choose to show. */
const meta = {
  title: 'Shell/Screens/Person',
  component: PersonPage,
  decorators: withShell({
    path: '/user/people/7',
    route: '/user/people/:id',
    api: { 'GET /user/7': { user } },
  }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PersonPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Captain: Story = {};
export const Loading: Story = { parameters: { host: { api: { 'GET /user/7': pending } } } };
export const Deleted: Story = {
  parameters: { host: { api: { 'GET /user/7': failure(404, 'User not found') } } },
};
