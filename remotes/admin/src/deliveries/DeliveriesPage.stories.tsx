import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { DeliveriesPage } from './DeliveriesPage';

const broadcast: Schemas['Delivery'] = {
  id: 2,
  topic: 'events',
  topic_name: 'Events',
  look: { icon: 'calendar-days', tone: 'accent' },
  title: 'LAN night moves to the big hall',
  message: 'Same time, more room. Bring an extension lead.',
  created_at: '2026-10-22T09:30:00Z',
  is_automatic: false,
  sent_by: 'admin',
  to_everyone: true,
  only_to: null,
  addressed: 240,
  inboxes: 231,
  read: 88,
  pushes: { sent: 204, pending: 0, failed: 2 },
  problems: [{ reason: 'The push service answered 410.', devices: 2, will_retry: false }],
};

const reminder: Schemas['Delivery'] = {
  ...broadcast,
  id: 1,
  topic: 'reservations',
  topic_name: 'Reservations',
  look: { icon: 'monitor', tone: 'info' },
  title: 'Training tomorrow',
  message: 'You have reserved a PC Set.',
  is_automatic: true,
  sent_by: null,
  to_everyone: false,
  only_to: 'member',
  addressed: 1,
  inboxes: 1,
  read: 1,
  pushes: { sent: 1, pending: 0, failed: 0 },
  problems: [],
};

/** Each bar counts the people who have read a notification. Pushes are counted by device. */
const meta = {
  title: 'Admin/Screens/Deliveries',
  component: DeliveriesPage,
  decorators: withAdmin({ path: '/admin/deliveries' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DeliveriesPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/deliveries');

export const Default: Story = server.answered({
  deliveries: [broadcast, reminder],
  has_more: false,
});
export const Empty: Story = server.answered({ deliveries: [], has_more: false });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
