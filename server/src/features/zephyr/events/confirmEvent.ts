import { EVENT_XP, refuseConfirm } from '@guildhall/rules/zephyr/events';
import { eq } from 'drizzle-orm';
import { enforce } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { fullDay } from '../../../platform/audit/fullDay';
import { publishChange } from '../../../platform/live/publishChange';
import { presentFeatures } from '../../../platform/plugin/apps';
import type { Context } from '../../../platform/plugin/context';
import { lockEvent } from './findEvent';
import { guestsOf } from './guestList';
import { events } from './tables';
import { momentOf } from './timing';

export async function confirmEvent(tx: Context, actor: User, eventId: number): Promise<void> {
  const event = await lockEvent(tx, eventId);
  enforce(refuseConfirm(event, momentOf(tx)));
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const userIds = attendees.map(({ userId }) => userId);

  await tx.db.update(events).set({ confirmedAt: tx.clock.now() }).where(eq(events.id, eventId));
  for (const feature of await presentFeatures(tx))
    await feature.onAttended?.(tx, userIds, EVENT_XP);
  await audit(tx, {
    actor,
    action: 'event.confirm',
    summary: `Confirmed "${event.title}" of ${fullDay(event.date)}`,
    details: { attendees: userIds.length, xp: EVENT_XP },
  });
  await publishChange(tx, 'zephyr.events');
}
