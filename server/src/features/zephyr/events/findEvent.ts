import { moderates, type Roles } from '@guildhall/rules/common/access';
import { and, eq, not, type SQL } from 'drizzle-orm';
import { conflict, type Failure, notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { type ClubEvent, events } from './tables';
import { whereLaterInSeries } from './timing';

function unknownEvent(): Failure {
  return notFound('unknown_event', 'This event does not exist. It may have been deleted.');
}

export function existing<Found>(found: Found | undefined): Found {
  if (found) return found;
  throw unknownEvent();
}

/** A draft exists for moderators only. `viewer` is null for a visitor, a feed or a preview. */
export function seesDrafts(viewer: Roles | null): boolean {
  return viewer !== null && moderates(viewer);
}

export function whereVisibleTo(viewer: Roles | null): SQL | undefined {
  return seesDrafts(viewer) ? undefined : not(events.draft);
}

export async function findEvent(
  context: Context,
  viewer: Roles | null,
  id: number,
): Promise<ClubEvent | undefined> {
  const isFound = and(eq(events.id, id), whereVisibleTo(viewer));
  const [event] = await context.db.select().from(events).where(isFound);
  return event;
}

/** Whatever changes an event or its attendees holds this lock. */
export async function lockAnyEvent(tx: Context, id: number): Promise<ClubEvent> {
  const [event] = await tx.db.select().from(events).where(eq(events.id, id)).for('no key update');
  return existing(event);
}

/** Refuses a confirmed event, which is final. */
export async function lockEvent(tx: Context, id: number): Promise<ClubEvent> {
  const event = await lockAnyEvent(tx, id);
  if (event.confirmedAt) throw conflict('event_confirmed', 'This event was already confirmed.');
  return event;
}

export function requirePublished(event: ClubEvent, actor: Roles): ClubEvent {
  if (!event.draft) return event;
  if (!seesDrafts(actor)) throw unknownEvent();
  throw conflict('event_draft', 'This event is still a draft. Publish it first.');
}

/** For what concerns an event's guests. A draft has none. */
export async function lockPublished(tx: Context, actor: Roles, id: number): Promise<ClubEvent> {
  return requirePublished(await lockEvent(tx, id), actor);
}

export function lockFollowing(tx: Context, event: ClubEvent): Promise<ClubEvent[]> {
  return tx.db
    .select()
    .from(events)
    .where(whereLaterInSeries(event))
    .orderBy(events.id)
    .for('no key update');
}
