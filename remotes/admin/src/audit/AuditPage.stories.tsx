import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { AuditPage } from './AuditPage';

const entries: Schemas['AuditRecord'][] = [
  {
    id: 3,
    at: '2026-10-22T09:12:00Z',
    action: 'xp.grant',
    summary: 'Added 100 XP',
    actor: 'admin',
    subject: 'member',
    details: { amount: 100, newTotal: 2040 },
  },
  {
    id: 2,
    at: '2026-10-22T08:00:00Z',
    action: 'closure.add',
    summary: 'Closed 26 October 2026 to 28 October 2026: Exam week',
    actor: 'board',
    subject: null,
    details: { cancelledReservations: 4 },
  },
  {
    id: 1,
    at: '2026-10-20T17:45:00Z',
    action: 'event.create',
    summary: 'Created "LAN night" on 30 October 2026',
    actor: null,
    subject: null,
    details: {},
  },
];

const areas: Schemas['AuditArea'][] = [
  { key: 'event', label: 'Events', look: { icon: 'party-popper', tone: 'primary' } },
  { key: 'closure', label: 'Closures', look: { icon: 'door-closed', tone: 'danger' } },
  { key: 'xp', label: 'XP', look: { icon: 'sparkles', tone: 'success' } },
];

/** Entries are grouped by the club's days, each with the icon of its area. */
const meta = {
  title: 'Admin/Screens/Audit Log',
  component: AuditPage,
  decorators: withAdmin({ path: '/admin/audit' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AuditPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/audit');

export const Default: Story = server.answered({ entries, areas, page: 1, pages: 1, matching: 3 });
export const Empty: Story = server.answered({ entries: [], page: 1, pages: 1, matching: 0 });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
