import { and, count, countDistinct, eq, gte, or } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import { onlyRow } from '../../core/db/queries';
import { outboxMessages } from '../outbox/tables';
import type { Context } from '../plugin/context';
import { PUSH_KIND } from './push/queuePushes';
import { pushContact } from './push/vapid';
import { pushDevices } from './tables';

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
