import { displayName } from '@guildhall/rules/common/names';
import { refuseCheckIn } from '@guildhall/rules/zephyr/events';
import { eq } from 'drizzle-orm';
import { conflict, enforce, notFound } from '../../../core/http/failure';
import { tokensMatch } from '../../../core/signing/tokens';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { nameColumns } from '../people';
import { guestDetailsChanged } from './changes';
import { lockPublished } from './findEvent';
import { admitGuest, findGuest } from './guestList';
import { attendances } from './tables';
import { momentOf } from './timing';

/** Signed, so that nobody can make another's, and short, so that its QR code scans from afar. */
export function ticketOf({ signer }: Context, eventId: number, userId: number): string {
  return `${userId}-${signer.digest('ticket', `${eventId} ${userId}`).slice(0, 16)}`;
}

export async function readTicket(
  context: Context,
  viewer: User,
  eventId: number,
  ticket: string,
): Promise<Schemas['ZephyrPerson']> {
  const userId = Number.parseInt(ticket, 10);
  const [holder] = tokensMatch(ticket, ticketOf(context, eventId, userId))
    ? await context.db.select(nameColumns).from(users).where(eq(users.id, userId))
    : [];
  if (!holder) throw notFound('unknown_ticket', 'This is not a ticket for this event.');
  return { user_id: userId, name: displayName(holder, viewer), username: holder.username };
}

/** The event's lock makes two helpers take turns, so the second learns that it was done. */
export async function checkIn(
  tx: Context,
  actor: User,
  { id: eventId, userId }: { id: number; userId: number },
  admit = false,
): Promise<Schemas['GuestCheckedIn']> {
  const event = await lockPublished(tx, actor, eventId);
  enforce(refuseCheckIn(event, momentOf(tx)));
  const isWalkIn = admit && (await admitGuest(tx, event, userId)) !== undefined;
  const guest = await findGuest(tx, event, userId);
  if (!guest || guest.waiting) throw conflict('no_place', 'This person has no place at the event.');
  if (guest.checkedInAt) return { checkedInAt: guest.checkedInAt.toISOString(), already: true };

  const checkedInAt = tx.clock.now();
  await tx.db.update(attendances).set({ checkedInAt }).where(eq(attendances.id, guest.id));
  const summary = `Checked in ${isWalkIn ? 'a walk-in' : 'an attendee'} at "${event.title}"`;
  await audit(tx, { actor, action: 'event.check-in', summary, subjectId: userId });
  await guestDetailsChanged(tx, [userId]);
  return { checkedInAt: checkedInAt.toISOString(), already: false };
}

export async function undoCheckIn(
  tx: Context,
  actor: User,
  { id: eventId, userId }: { id: number; userId: number },
): Promise<void> {
  const event = await lockPublished(tx, actor, eventId);
  const guest = await findGuest(tx, event, userId);
  if (!guest?.checkedInAt) return;
  await tx.db.update(attendances).set({ checkedInAt: null }).where(eq(attendances.id, guest.id));
  const summary = `Took back a check-in at "${event.title}"`;
  await audit(tx, { actor, action: 'event.undo-check-in', summary, subjectId: userId });
  await guestDetailsChanged(tx, [userId]);
}
