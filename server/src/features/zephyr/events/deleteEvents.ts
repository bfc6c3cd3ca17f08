import { hasPassed } from '@guildhall/rules/zephyr/span';
import { eq } from 'drizzle-orm';

import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/plugin/context';
import { eventsChanged } from './changes';
import { lockEvent, lockFollowing } from './findEvent';
import { guestsOf, tellAbout } from './guestList';
import { events } from './tables';
import { momentOf, whenAndWhere } from './timing';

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
  await eventsChanged(tx, deleted);
}
