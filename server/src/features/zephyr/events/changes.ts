import { or } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { followEvents } from '../discord/mirrorEvents';
import type { ClubEvent } from './tables';

const TOPIC = 'zephyr.events';

async function tellOrganisers(tx: Context, alsoTo: number[] = []): Promise<void> {
  const organisers = await tx.db
    .select({ id: users.id })
    .from(users)
    .where(or(users.isMod, users.isBoard));
  await publishChange(tx, TOPIC, { to: [...organisers.map(({ id }) => id), ...alsoTo] });
}

/**
 * Every change to events, or to who has a place at them, ends here, inside its transaction. Pass
 * an event that was deleted or withdrawn as it was before.
 */
export async function eventsChanged(tx: Context, changed: ClubEvent[]): Promise<void> {
  if (changed.length === 0) return;
  if (changed.every(({ draft }) => draft)) await tellOrganisers(tx);
  else await publishChange(tx, TOPIC);
  await followEvents(tx, changed);
}

/** For answers, check-ins and messages, which only these guests and the organisers can see. */
export function guestDetailsChanged(tx: Context, userIds: number[]): Promise<void> {
  return tellOrganisers(tx, userIds);
}
