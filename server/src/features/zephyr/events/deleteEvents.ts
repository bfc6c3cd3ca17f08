import { hasPassed } from '@guildhall/rules/zephyr/span';
import { eq } from 'drizzle-orm';

import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { fullDay } from '../../../platform/audit/fullDay';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { lockEvent } from './findEvent';
import { guestsOf, tellAbout } from './guestList';
import { type ClubEvent, events } from './tables';
import { momentOf, whenAndWhere, whereLaterInSeries } from './timing';

async function lockFollowing(tx: Context, event: ClubEvent): Promise<ClubEvent[]> {
  return tx.db
    .select()
    .from(events)
    .where(whereLaterInSeries(event))
    .orderBy(events.id)
    .for('no key update');
}

/** Deletes an event and, when asked, the rest of its weekly series. */
export async function deleteEvents(
  tx: Context,
  actor: User,
  id: number,
  following = false,
): Promise<void> {
  const first = await lockEvent(tx, id);
  const deleted = [first, ...(following ? await lockFollowing(tx, first) : [])];
  for (const event of deleted) {
    if (!hasPassed(event, momentOf(tx))) {
      await tellAbout(tx, event, await guestsOf(tx, event), {
        title: `Cancelled: ${event.title}`,
        message: `It was planned for ${whenAndWhere(event)}.`,
        url: '/zephyr/events',
      });
    }
    await tx.db.delete(events).where(eq(events.id, event.id));
  }
  await audit(tx, {
    actor,
    action: 'event.delete',
    summary: `Deleted "${first.title}" of ${fullDay(first.date)}`,
    details: { events: deleted.length },
  });
  await publishChange(tx, 'zephyr.events');
}
