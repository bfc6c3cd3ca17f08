import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { AdminsPage } from './AdminsPage';

const admins: Schemas['Admin'][] = [
  { user_id: 1, username: 'admin', avatar: null, in_guild: true, is_fixed: true },
  { user_id: 2, username: 'board', avatar: null, in_guild: true, is_fixed: false },
  { user_id: 3, username: 'former-chair', avatar: null, in_guild: false, is_fixed: false },
];

const meta = {
  title: 'Admin/Screens/Admins',
  component: AdminsPage,
  decorators: withAdmin({ path: '/admin/admins' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminsPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/admins');

export const Default: Story = server.answered({ admins });
export const LastAdmin: Story = server.answered({ admins: admins.slice(1, 2) });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
