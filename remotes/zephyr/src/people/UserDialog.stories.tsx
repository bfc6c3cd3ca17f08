import { failure, pending, withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { UserDetail } from '../api/types';
import { UserDialog } from './UserDialog';

const captain: UserDetail = {
  id: 2,
  username: 'captain',
  name: null,
  nickname: 'Skipper',
  bio: 'Calls the shots on Tuesdays.',
  avatar: null,
  profile_picture: null,
  is_board: false,
  is_mod: false,
  is_captain: true,
  is_member: true,
  discord_joined_at: '2025-09-01T18:00:00Z',
  equipment_tokens: 6,
};

/** Opens from any name. The id 0 stands for someone whom the server gave by name alone. */
const meta = {
  title: 'Zephyr/UserDialog',
  component: UserDialog,
  decorators: [withHost({ api: { 'GET /user/{id}': { user: captain } } })],
  args: { userId: 2, onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '40rem' } } },
} satisfies Meta<typeof UserDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Captain: Story = {};

export const NotFound: Story = { args: { userId: 0 } };

export const Loading: Story = { parameters: { host: { api: { 'GET /user/{id}': pending } } } };

export const Failing: Story = {
  parameters: { host: { api: { 'GET /user/{id}': failure(503, 'The database is away.') } } },
};
