import { eq } from 'drizzle-orm';
import { conflict, notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { type ClubEvent, events } from './tables';

export function existing<Found>(found: Found | undefined): Found {
  if (found) return found;
  throw notFound('unknown_event', 'This event does not exist. It may have been deleted.');
}

export async function findEvent(context: Context, id: number): Promise<ClubEvent | undefined> {
  const [event] = await context.db.select().from(events).where(eq(events.id, id));
  return event;
}

/** Whatever changes an event or its attendees holds this lock. A confirmed event is final. */
export async function lockEvent(tx: Context, id: number): Promise<ClubEvent> {
  const rows = await tx.db.select().from(events).where(eq(events.id, id)).for('no key update');
  const event = existing(rows[0]);
  if (event.confirmedAt) throw conflict('event_confirmed', 'This event was already confirmed.');
  return event;
}
