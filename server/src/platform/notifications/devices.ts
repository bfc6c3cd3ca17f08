import { and, eq, inArray, ne } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { conflict, notFound } from '../../core/http/failure';
import { readUserAgent } from '../auth/userAgent';
import type { Context } from '../plugin/context';
import type { EndedSessions } from '../plugin/feature';
import type { Schemas } from '../plugin/handlers';
import { checkSubscription } from './push/subscriptions';
import { pushDevices } from './tables';

const MAX_DEVICES = 10;

function describeDevice(device: typeof pushDevices.$inferSelect): Schemas['PushDevice'] {
  return {
    id: device.id,
    endpoint: device.endpoint,
    platform: device.platform,
    created_at: device.createdAt.toISOString(),
    last_used: device.lastUsedAt?.toISOString() ?? null,
  };
}

export async function listDevices(
  { db }: Context,
  userId: number,
): Promise<Schemas['PushDevice'][]> {
  const devices = await db
    .select()
    .from(pushDevices)
    .where(eq(pushDevices.userId, userId))
    .orderBy(pushDevices.id);
  return devices.map(describeDevice);
}

export function registerDevice(
  context: Context,
  userId: number,
  subscription: Schemas['PushSubscription'],
  { sessionId, userAgent }: { sessionId: number; userAgent?: string },
): Promise<Schemas['PushDevice']> {
  checkSubscription(context, subscription);
  const { endpoint, keys } = subscription;
  const { platform } = readUserAgent(userAgent);
  const device = { userId, sessionId, platform, p256dh: keys.p256dh, auth: keys.auth };

  return transaction(context, async ({ db, clock }) => {
    // A shared browser gets a new id, so pushes queued for its last user never reach the next.
    await db
      .delete(pushDevices)
      .where(and(eq(pushDevices.endpoint, endpoint), ne(pushDevices.userId, userId)));
    const saved = await db
      .insert(pushDevices)
      .values({ ...device, endpoint, createdAt: clock.now() })
      .onConflictDoUpdate({ target: pushDevices.endpoint, set: device })
      .returning();

    if ((await db.$count(pushDevices, eq(pushDevices.userId, userId))) > MAX_DEVICES) {
      throw conflict('too_many_devices', `You have ${MAX_DEVICES} devices. Remove one first.`);
    }
    return describeDevice(onlyRow(saved));
  });
}

export async function removeDevice({ db }: Context, userId: number, id: number): Promise<void> {
  const removed = await db
    .delete(pushDevices)
    .where(and(eq(pushDevices.id, id), eq(pushDevices.userId, userId)))
    .returning({ id: pushDevices.id });
  if (removed.length === 0) throw notFound('unknown_device', 'This device is not registered.');
}

export async function unbindDevice(
  { db }: Context,
  userId: number,
  endpoint: string,
): Promise<void> {
  await db
    .delete(pushDevices)
    .where(and(eq(pushDevices.endpoint, endpoint), eq(pushDevices.userId, userId)));
}

/** A lost phone must stop showing its owner's notifications, so a device that may be it goes too. */
export async function unbindSessions(
  { db }: Context,
  userId: number,
  ended: EndedSessions,
): Promise<void> {
  const devices = await db.select().from(pushDevices).where(eq(pushDevices.userId, userId));
  const ids = devices
    .filter(({ endpoint }) => endpoint !== ended.ownPushEndpoint)
    .filter(({ sessionId, platform }) =>
      ended.sessions.some((session) =>
        sessionId ? sessionId === session.id : !session.platform || session.platform === platform,
      ),
    )
    .map(({ id }) => id);
  await db.delete(pushDevices).where(inArray(pushDevices.id, ids));
}
