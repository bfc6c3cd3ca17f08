import { moderates } from '@guildhall/rules/common/access';
import { displayName, type Named } from '@guildhall/rules/common/names';
import { truncate } from '@guildhall/rules/common/text';
import { AGENDA_PAGE_SIZE, isOpenTo, seesNames } from '@guildhall/rules/zephyr/events';
import { plainDescription, renderMarkdown } from '@guildhall/rules/zephyr/markdown';
import { and, eq, inArray, isNull, not, type SQL, sql } from 'drizzle-orm';
import { MINUTE } from '../../../core/clock';
import { prepared } from '../../../core/db/queries';
import { untilNextCommit } from '../../../core/db/untilNextCommit';
import { choosePage } from '../../../core/http/paging';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { PageDescription } from '../../../platform/plugin/feature';
import type { Schemas } from '../../../platform/plugin/handlers';
import { joinUser, nameFields } from '../people';
import { coverOf } from './covers';
import { ticketOf } from './door';
import { existing, findEvent, seesDrafts, whereVisibleTo } from './findEvent';
import { findGuest } from './guestList';
import { readMessages } from './messages';
import { attendances, type ClubEvent, events } from './tables';
import {
  isListed,
  startOrder,
  surveyListed,
  whenAndWhere,
  whereEnded,
  whereEndedBy,
  whereLaterInSeries,
} from './timing';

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
  where ${attendances.eventId} = ${events.id} and not ${attendances.absent}`;

const guestList = { event: events, guests: sql<Guest[]>`coalesce((${guestsOfEvent}), '[]')` };

function describeEvent({ event, guests }: GuestList, viewer: User | null): Schemas['ClubEvent'] {
  const attendees = guests.filter((guest) => !guest.waiting);
  const waitlist = guests.filter((guest) => guest.waiting);
  const isViewer = (guest: Guest): boolean => guest.userId === viewer?.id;
  const joined = attendees.some(isViewer);
  const named = joined || seesNames(viewer) ? attendees : [];

  return {
    id: event.id,
    title: event.title,
    description: event.description,
    descriptionFormat: event.descriptionFormat,
    summary: event.summary ?? undefined,
    host: event.host,
    cover: coverOf(event),
    date: event.date,
    endDate: event.endDate,
    startTime: event.startTime,
    endTime: event.endTime,
    location: event.location,
    formLink: isOpenTo(event, viewer) ? event.formLink : null,
    isOpenEvent: event.isOpenEvent,
    capacity: event.capacity,
    questions: event.questions,
    draft: event.draft,
    repeats: event.seriesId !== null,
    confirmed: event.confirmedAt !== null,
    joined,
    attendeesCount: attendees.length,
    attendee_users: viewer
      ? named.map((guest) => ({
          name: displayName(guest, viewer),
          user_id: guest.userId,
          profile_picture: guest.picture ?? undefined,
        }))
      : undefined,
    waitlistCount: waitlist.length,
    waitlistPosition: waitlist.findIndex(isViewer) + 1 || null,
  };
}

/** Those that have not ended come first. */
function listOrder(hasEnded: SQL): SQL {
  return sql`${hasEnded}, ${startOrder}`;
}

export async function readEvents(
  context: Context,
  viewer: User | null,
): Promise<Schemas['ClubEvent'][]> {
  const isShown = and(isNull(events.confirmedAt), whereVisibleTo(viewer));
  const order = listOrder(await whereEnded(context));
  const rows = await context.db.select(guestList).from(events).where(isShown).orderBy(order);
  return rows.map((row) => describeEvent(row, viewer));
}

const agendaPage = prepared((db) => {
  const order = listOrder(whereEndedBy(sql.placeholder('longAgo'), sql.placeholder('justEnded')));
  // The page is chosen first, so that no guest list is put together for the rows that are skipped.
  const onPage = db
    .select({ id: events.id })
    .from(events)
    .where(isListed)
    .orderBy(order)
    .limit(AGENDA_PAGE_SIZE)
    .offset(sql.placeholder('offset'));
  return db.select(guestList).from(events).where(inArray(events.id, onPage)).orderBy(order);
});

type AgendaRows = Omit<Schemas['Agenda'], 'events'> & { rows: GuestList[] };

async function readAgendaRows(
  context: Context,
  withDrafts: boolean,
  wanted: number,
): Promise<AgendaRows> {
  const { total, ended, longAgo, justEnded } = await surveyListed(context, withDrafts);
  const { page, pages, offset } = choosePage(wanted, total, AGENDA_PAGE_SIZE);
  const rows = await agendaPage(context.db).execute({ withDrafts, longAgo, justEnded, offset });
  return { rows, page, pages, coming: total - ended, ended };
}

/** After one join, every open tab asks for the same rows. */
const sharedRows = untilNextCommit<AgendaRows>();

export async function readAgenda(
  context: Context,
  viewer: User | null,
  wanted = 1,
): Promise<Schemas['Agenda']> {
  const withDrafts = seesDrafts(viewer);
  // Events end on the minute.
  const minute = Math.floor(context.clock.now().getTime() / MINUTE);
  const { rows, ...paging } = await sharedRows(
    context.db,
    `${withDrafts} ${wanted} ${minute}`,
    () => readAgendaRows(context, withDrafts, wanted),
  );
  return { events: rows.map((row) => describeEvent(row, viewer)), ...paging };
}

export async function readOwnEvents(context: Context, user: User): Promise<Schemas['OwnEvents']> {
  const { db } = context;
  const isPublished = and(isNull(events.confirmedAt), not(events.draft));
  const hasEnded = await whereEnded(context);
  const joined = db
    .select({ id: attendances.eventId })
    .from(attendances)
    .where(eq(attendances.userId, user.id));
  const rows = await db
    .select(guestList)
    .from(events)
    .where(and(isPublished, not(hasEnded), inArray(events.id, joined)))
    .orderBy(startOrder)
    .limit(AGENDA_PAGE_SIZE);
  const own = { events: rows.map((row) => describeEvent(row, user)) };
  if (!moderates(user)) return own;

  const [toConfirm] = await db
    .select({
      count: sql<number>`count(*) over ()::int`,
      oldest: { id: events.id, title: events.title },
    })
    .from(events)
    .where(and(isPublished, hasEnded))
    .orderBy(startOrder)
    .limit(1);
  return { ...own, to_confirm: toConfirm };
}

/** What only this viewer may know about an event. */
async function describeOwnPart(
  context: Context,
  { event, guests }: GuestList,
  viewer: User,
): Promise<Partial<Schemas['ClubEvent']>> {
  const isGuest = guests.some(({ userId }) => userId === viewer.id);
  const own = isGuest ? await findGuest(context, event, viewer.id) : undefined;
  const hasPlace = own?.waiting === false;
  return {
    answers: own?.answers,
    ticket: hasPlace ? ticketOf(context, event.id, viewer.id) : undefined,
    checkedIn: hasPlace ? own.checkedInAt !== null : undefined,
    messages: hasPlace || moderates(viewer) ? await readMessages(context, event.id) : undefined,
  };
}

export async function readEvent(
  context: Context,
  viewer: User | null,
  id: number,
): Promise<Schemas['ClubEvent']> {
  const isVisible = whereVisibleTo(viewer);
  const isFound = and(eq(events.id, id), isVisible);
  const [row] = await context.db.select(guestList).from(events).where(isFound);
  const found = existing(row);
  const { description, descriptionFormat } = found.event;
  return {
    ...describeEvent(found, viewer),
    ...(viewer && (await describeOwnPart(context, found, viewer))),
    descriptionHtml: descriptionFormat === 'markdown' ? renderMarkdown(description) : undefined,
    laterInSeries: await context.db.$count(events, and(whereLaterInSeries(found.event), isVisible)),
  };
}

const DESCRIPTION_LIMIT = 160;

export async function describeEventPage(
  context: Context,
  path: string,
): Promise<PageDescription | null> {
  const id = /^\/zephyr\/events\/(\d{1,9})\/?$/.exec(path)?.[1];
  const event = id && (await findEvent(context, null, Number(id)));
  if (!event) return null;
  const summary = `${whenAndWhere(event)}. ${plainDescription(event)}`.replace(/\s+/g, ' ');
  return {
    title: event.title,
    description: truncate(summary, DESCRIPTION_LIMIT),
    pictureId: event.coverId,
  };
}
