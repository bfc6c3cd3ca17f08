import type { Topic } from '@guildhall/rules/common/notifications';
import { and, count, countDistinct, desc, eq, gte, inArray, isNotNull, lt, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { DAY, fromNow } from '../../core/clock';
import { onlyRow } from '../../core/db/queries';
import { users } from '../accounts/tables';
import { outboxMessages } from '../outbox/tables';
import type { Context } from '../plugin/context';
import { PUSH_KIND, pushSubject } from './push/queuePushes';
import { pushContact } from './push/vapid';
import { inboxEntries, notifications, pushDevices } from './tables';

/** The outbox forgets its messages after this long, and the results go with them. */
const REPORTED_MS = 30 * DAY;

export interface DeliveryReport {
  id: number;
  topic: Topic;
  title: string;
  message: string;
  createdAt: Date;
  isAutomatic: boolean;
  /** The username of the admin who wrote it. */
  sentBy: string | null;
  toEveryone: boolean;
  /** The username of its one addressee. */
  onlyTo: string | null;
  /** In people. Those addressed but not in `inboxes` turned the topic off, or have since left. */
  addressed: number;
  inboxes: number;
  read: number;
  /** In devices. A push is `sent` once the push service has accepted it. */
  pushes: Record<'sent' | 'pending' | 'failed', number>;
  problems: { reason: string; devices: number; willRetry: boolean }[];
}

interface ReportQuery {
  limit: number;
  /** The id of the last report of the previous page. */
  before?: number;
  /** Leaves out the club's automatic notifications. */
  onlyWritten?: boolean;
}

type Sent = Omit<DeliveryReport, 'pushes' | 'problems'>;

function listSent(context: Context, { limit, before, onlyWritten }: ReportQuery): Promise<Sent[]> {
  const { db } = context;
  const { id, topic, title, message, createdAt, isAutomatic, toEveryone, addressed } =
    notifications;
  const sender = alias(users, 'sender');
  const inItsInboxes = eq(inboxEntries.notificationId, id);
  return db
    .select({
      ...{ id, topic, title, message, createdAt, isAutomatic, toEveryone, addressed },
      sentBy: sender.username,
      onlyTo: users.username,
      inboxes: db.$count(inboxEntries, inItsInboxes),
      read: db.$count(inboxEntries, and(inItsInboxes, isNotNull(inboxEntries.readAt))),
    })
    .from(notifications)
    .leftJoin(sender, eq(sender.id, notifications.sentBy))
    .leftJoin(users, eq(users.id, notifications.onlyTo))
    .where(
      and(
        gte(createdAt, fromNow(context, -REPORTED_MS)),
        before ? lt(id, before) : undefined,
        onlyWritten ? eq(isAutomatic, false) : undefined,
      ),
    )
    .orderBy(desc(id))
    .limit(limit);
}

/** How the last month's notifications fared, newest first. */
export async function listDeliveryReports(
  context: Context,
  query: ReportQuery,
): Promise<DeliveryReport[]> {
  const sent = await listSent(context, query);
  const subjects = sent.map(({ id }) => pushSubject(id));
  const { subject, status, error } = outboxMessages;
  const outcomes = await context.db
    .select({ subject, status, error, devices: count() })
    .from(outboxMessages)
    .where(inArray(subject, subjects))
    .groupBy(subject, status, error)
    .orderBy(error);

  return sent.map((notification) => {
    const pushes = { sent: 0, pending: 0, failed: 0 };
    const problems: DeliveryReport['problems'] = [];
    for (const { subject, status, error, devices } of outcomes) {
      if (subject !== pushSubject(notification.id)) continue;
      pushes[status] += devices;
      if (error) problems.push({ reason: error, devices, willRetry: status === 'pending' });
    }
    return { ...notification, pushes, problems };
  });
}

/** How far a notification got. One reaches nobody when all its addressees have its topic off. */
export async function reachOf(
  { db }: Context,
  id: number | null,
): Promise<{ delivered: boolean; inboxes: number; addressed: number }> {
  const inboxes = db.$count(inboxEntries, eq(inboxEntries.notificationId, id ?? 0));
  const [reach = { inboxes: 0, addressed: 0 }] = await db
    .select({ inboxes, addressed: notifications.addressed })
    .from(notifications)
    .where(eq(notifications.id, id ?? 0));
  return { ...reach, delivered: reach.inboxes > 0 };
}

interface PushDiagnosis {
  /** Null when the club has none to give, in which case Apple's service may refuse its pushes. */
  contact: string | null;
  devices: number;
  usersWithDevices: number;
  ownDevices: number;
  /** Everything still pending, and what was sent or failed of the last day's pushes. */
  pushes: Record<'sent' | 'pending' | 'failed', number>;
}

export async function diagnosePush(context: Context, userId: number): Promise<PushDiagnosis> {
  const { db, settings } = context;
  const reach = await db
    .select({ devices: count(), usersWithDevices: countDistinct(pushDevices.userId) })
    .from(pushDevices);

  const { kind, status, createdAt } = outboxMessages;
  const isCurrent = or(eq(status, 'pending'), gte(createdAt, fromNow(context, -DAY)));
  const totals = await db
    .select({ status, total: count() })
    .from(outboxMessages)
    .where(and(eq(kind, PUSH_KIND), isCurrent))
    .groupBy(status);
  const pushes = { sent: 0, pending: 0, failed: 0 };
  for (const { status, total } of totals) pushes[status] = total;

  return {
    ...onlyRow(reach),
    contact: pushContact(settings),
    ownDevices: await db.$count(pushDevices, eq(pushDevices.userId, userId)),
    pushes,
  };
}
