import { hasClubRole, refuseAccess } from '@guildhall/rules/common/access';
import { counted } from '@guildhall/rules/common/counted';
import { useCapability, useLive, useSignedInUser, useToday } from '@guildhall/sdk';
import { Badge, GLANCE_ROWS, Glance, GlanceRow, type Tone } from '@guildhall/ui';
import {
  CalendarCheck,
  CalendarPlus,
  CalendarSearch,
  ClipboardCheck,
  CloudOff,
  Flag,
  Monitor,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { useMoment } from '../events/timing';
import { useOwnEvents } from '../events/useOwnEvents';
import { describePlan, eventPlan, plansOfWeek, reservationPlan } from './plans';

interface Row {
  key: string;
  to: string;
  icon: ReactNode;
  tone: Tone;
  title: string;
  detail: string;
  badge?: ReactNode;
}

interface Part {
  rows: Row[];
  isLoading: boolean;
  hasFailed: boolean;
}

const FAILURE: Row = {
  key: 'failure',
  to: '/zephyr',
  icon: <CloudOff />,
  tone: 'neutral',
  title: 'Some of your week is missing',
  detail: 'It could not be loaded just now',
};

/** For the room that a quiet week leaves. */
const IDEAS: (Row & { needsRole?: boolean })[] = [
  {
    key: 'find',
    to: '/zephyr/events',
    icon: <CalendarSearch />,
    tone: 'neutral',
    title: 'Find something to join',
    detail: 'What the club has planned',
  },
  {
    key: 'book',
    to: '/zephyr/reservations/new',
    icon: <CalendarPlus />,
    tone: 'neutral',
    title: 'Reserve a place at training',
    detail: 'Pick a day and your equipment',
    needsRole: true,
  },
  {
    key: 'schedule',
    to: '/zephyr/reservations/schedule',
    icon: <Users />,
    tone: 'neutral',
    title: 'See how busy it is',
    detail: 'The training schedule',
  },
];

/** What waits on moderators and the board. */
function useDuties(): Part {
  const isStaff = !refuseAccess('staff', useSignedInUser());
  const enabled = useCapability('moderation') && isStaff;
  const reports = api.useQuery('get', '/moderation/reports', {}, { enabled });
  useLive('moderation', ['/moderation']);
  const unconfirmed = useOwnEvents().data?.to_confirm;

  const rows: Row[] = [];
  if (unconfirmed) {
    rows.push({
      key: 'confirm',
      to: `/zephyr/events/${unconfirmed.oldest.id}`,
      icon: <ClipboardCheck />,
      tone: 'warning',
      title: `${counted(unconfirmed.count, 'event')} to confirm`,
      detail: unconfirmed.oldest.title,
    });
  }
  if (enabled && reports.data?.total) {
    rows.push({
      key: 'reports',
      to: '/moderation',
      icon: <Flag />,
      tone: 'danger',
      title: counted(reports.data.total, 'reported profile'),
      detail: 'Waiting for a moderator',
    });
  }
  return { rows, isLoading: reports.isLoading, hasFailed: reports.isLoadingError };
}

function usePlans(room: number): Part {
  const today = useToday();
  const moment = useMoment();
  const events = useOwnEvents();
  const booked = api.useQuery('get', '/zephyr/reservations', { params: { query: { limit: 100 } } });
  useLive('zephyr.reservations', ['/zephyr/reservations']);

  const plans = [
    ...(events.data?.events ?? []).map(eventPlan),
    ...(booked.data?.reservations ?? []).map((each) => reservationPlan(each, moment.now)),
  ];
  const rows = plansOfWeek(plans, today, moment, room).map(
    (plan): Row => ({
      key: plan.key,
      to: plan.path,
      icon: plan.kind === 'event' ? <CalendarCheck /> : <Monitor />,
      tone: plan.kind === 'event' ? 'primary' : 'accent',
      title: plan.title,
      detail: describePlan(plan, today, moment.timeZone),
      badge: plan.badge && <Badge tone="warning">{plan.badge}</Badge>,
    }),
  );
  return {
    rows,
    isLoading: events.isLoading || booked.isLoading,
    hasFailed: events.isLoadingError || booked.isLoadingError,
  };
}

/** Zephyr's cell of the home page. */
export function MyWeek(): ReactNode {
  const user = useSignedInUser();
  const duties = useDuties();
  const plans = usePlans(GLANCE_ROWS - duties.rows.length);
  const failure = duties.hasFailed || plans.hasFailed ? [FAILURE] : [];
  const rows = [...failure, ...duties.rows, ...plans.rows];
  const ideas = IDEAS.filter(({ needsRole }) => !needsRole || hasClubRole(user))
    .map(({ needsRole: _, ...row }) => row)
    .slice(0, Math.max(0, GLANCE_ROWS - rows.length));

  return (
    <Glance
      title={rows.length > 0 ? 'Coming up' : 'Nothing planned yet'}
      loading={duties.isLoading || plans.isLoading}
    >
      {[...rows, ...ideas].map(({ key, ...row }) => (
        <GlanceRow key={key} as={Link} {...row} />
      ))}
    </Glance>
  );
}
