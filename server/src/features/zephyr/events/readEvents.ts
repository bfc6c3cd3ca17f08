import { displayName, type Named } from '@guildhall/rules/common/names';
import { isOpenTo } from '@guildhall/rules/zephyr/events';
import { eq, isNull, sql } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { joinUser } from '../joinUser';
import { nameFields } from '../nameColumns';
import { existing } from './findEvent';
import { attendances, type ClubEvent, events } from './tables';

interface Guest extends Named {
  userId: number;
  waiting: boolean;
  picture: string | null;
}

interface GuestList {
  event: ClubEvent;
  guests: Guest[];
}

const guestsOfEvent = sql`
  select json_agg(json_build_object(
    'userId', ${users.id}, 'waiting', ${attendances.waiting}, ${nameFields},
    'picture', ${users.profilePicture}
  ) order by ${attendances.id})
  from ${attendances} ${joinUser(attendances.userId)}
  where ${attendances.eventId} = ${events.id}`;

const guestList = { event: events, guests: sql<Guest[]>`coalesce((${guestsOfEvent}), '[]')` };

function describeEvent({ event, guests }: GuestList, viewer: User | null): Schemas['ClubEvent'] {
  const attendees = guests.filter((guest) => !guest.waiting);
  const waitlist = guests.filter((guest) => guest.waiting);
  const isViewer = (guest: Guest): boolean => guest.userId === viewer?.id;
  return {
    id: event.id,
    title: event.title,
    description: event.description,
    date: event.date,
    startTime: event.startTime,
    endTime: event.endTime,
    location: event.location,
    formLink: isOpenTo(event, viewer) ? event.formLink : null,
    isOpenEvent: event.isOpenEvent,
    capacity: event.capacity,
    repeats: event.seriesId !== null,
    confirmed: event.confirmedAt !== null,
    joined: attendees.some(isViewer),
    attendeesCount: attendees.length,
    attendee_users: viewer
      ? attendees.map((guest) => ({
          name: displayName(guest, viewer),
          user_id: guest.userId,
          profile_picture: guest.picture ?? undefined,
        }))
      : undefined,
    waitlistCount: waitlist.length,
    waitlistPosition: waitlist.findIndex(isViewer) + 1 || null,
  };
}

export async function readEvents(
  context: Context,
  viewer: User | null,
): Promise<Schemas['ClubEvent'][]> {
  const rows = await context.db
    .select(guestList)
    .from(events)
    .where(isNull(events.confirmedAt))
    .orderBy(events.date, sql`${events.startTime} nulls first`, events.id);
  return rows.map((row) => describeEvent(row, viewer));
}

export async function readEvent(
  context: Context,
  viewer: User | null,
  id: number,
): Promise<Schemas['ClubEvent']> {
  const [row] = await context.db.select(guestList).from(events).where(eq(events.id, id));
  return describeEvent(existing(row), viewer);
}
