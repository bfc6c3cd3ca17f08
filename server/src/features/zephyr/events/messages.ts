import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import { desc, eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { guestDetailsChanged } from './changes';
import { lockAnyEvent, requirePublished } from './findEvent';
import { guestsOf, tellAbout } from './guestList';
import { eventMessages } from './tables';

export async function readMessages(
  context: Context,
  eventId: number,
): Promise<Schemas['EventMessage'][]> {
  const sent = await context.db
    .select()
    .from(eventMessages)
    .where(eq(eventMessages.eventId, eventId))
    .orderBy(desc(eventMessages.id));
  return sent.map(({ id, text, sentAt }) => ({ id, text, sentAt: sentAt.toISOString() }));
}

/** Works on a confirmed event too, for thanks and lost property. Resolves with how many it is to. */
export async function messageAttendees(
  tx: Context,
  actor: User,
  eventId: number,
  text: string,
): Promise<number> {
  const event = requirePublished(await lockAnyEvent(tx, eventId), actor);
  const sent = await tx.db.$count(eventMessages, eq(eventMessages.eventId, eventId));
  if (sent >= EVENT_LIMITS.messages) {
    throw conflict('too_many_messages', `An event has ${EVENT_LIMITS.messages} messages at most.`);
  }

  await tx.db.insert(eventMessages).values({ eventId, text, sentAt: tx.clock.now() });
  const attendees = (await guestsOf(tx, event)).filter((guest) => !guest.waiting && !guest.absent);
  await tellAbout(tx, event, attendees, { title: `About ${event.title}`, message: text });
  await audit(tx, {
    actor,
    action: 'event.message',
    summary: `Wrote to the attendees of "${event.title}"`,
    details: { attendees: attendees.length },
  });
  await guestDetailsChanged(
    tx,
    attendees.map(({ userId }) => userId),
  );
  return attendees.length;
}
