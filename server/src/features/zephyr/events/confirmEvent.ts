import { EVENT_XP, refuseConfirm } from '@guildhall/rules/events';
import { eq } from 'drizzle-orm';
import { audit } from '../../audit/audit';
import { fullDay } from '../../audit/fullDay';
import { today } from '../../clock';
import type { Context } from '../../context';
import { enforce } from '../../http/failure';
import { publishChange } from '../../live/publishChange';
import { grantXp } from '../../pokebot/partner/grantXp';
import type { User } from '../../users/user';
import { lockEvent } from './findEvent';
import { guestsOf } from './guestList';
import { events } from './tables';

export async function confirmEvent(tx: Context, actor: User, eventId: number): Promise<void> {
  const event = await lockEvent(tx, eventId);
  enforce(refuseConfirm(event, today(tx)));
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting);
  const userIds = attendees.map(({ userId }) => userId);

  await tx.db.update(events).set({ confirmedAt: tx.clock.now() }).where(eq(events.id, eventId));
  await grantXp(tx, userIds, EVENT_XP);
  await audit(tx, {
    actor,
    action: 'event.confirm',
    summary: `Confirmed "${event.title}" of ${fullDay(event.date)}`,
    details: { attendees: userIds.length, xp: EVENT_XP },
  });
  await publishChange(tx, 'zephyr.events');
}
