import { addMonths } from '@guildhall/rules/common/calendar';
import { and, desc, eq, isNull, lt, not, type SQL, sql } from 'drizzle-orm';
import { contains } from '../../../core/db/queries';
import { choosePage } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { whereVisibleTo } from '../events/findEvent';
import { attendances, events, isAttending } from '../events/tables';
import { startOrder, whereLastsUntil, whereOver } from '../events/timing';

const PAGE_SIZE = 30;
/** Of a month's events, and of the drafts, which is as many as can be published together. */
const MOST_AT_ONCE = 500;

export const findingHandlers: Handlers = {
  async searchEvents({ context, user, query }) {
    const isOver = await whereOver(context);
    const byTime = query.when && { past: isOver, coming: not(isOver) }[query.when];
    const where = and(whereVisibleTo(user), byTime, ...wordsOf(query.text ?? '').map(mentioning));
    const total = await context.db.$count(events, where);
    const { page, pages, offset } = choosePage(query.page ?? 1, total, PAGE_SIZE);
    // What is to come runs forwards from today, and then the past backwards.
    const order = sql`${isOver}, case when not ${isOver} then ${events.date} end,
      ${desc(events.date)}, coalesce(${events.startTime}, ''), ${events.id}`;
    const found = await list(context, user, { where, order, limit: PAGE_SIZE, offset });
    return { events: found, total, page, pages };
  },

  getEventMonth({ context, user, query }) {
    const inMonth = and(
      lt(events.date, `${addMonths(query.month, 1)}-01`),
      whereLastsUntil(`${query.month}-01`),
    );
    return listAtOnce(context, user, and(whereVisibleTo(user), inMonth));
  },

  listDrafts({ context, user }) {
    // No draft is confirmed. Saying so lets an index skip the club's history.
    return listAtOnce(context, user, and(eq(events.draft, true), isNull(events.confirmedAt)));
  },
};

const ACCENTS = '[\u0300-\u036f]';

function wordsOf(text: string): string[] {
  return text.normalize('NFD').replace(new RegExp(ACCENTS, 'g'), '').split(/\s+/).filter(Boolean);
}

/** Without regard to accents, so that "pokemon" finds "Pokémon". */
function mentioning(word: string): SQL {
  const { title, location, host, description } = events;
  const text = sql`concat_ws(' ', ${title}, ${location}, ${host}, ${description})`;
  return contains(sql`regexp_replace(normalize(${text}, nfd), ${ACCENTS}, '', 'g')`, word);
}

interface Selection {
  where: SQL | undefined;
  order: SQL;
  limit: number;
  offset: number;
}

function list(
  { db }: Context,
  viewer: User | null,
  { where, order, limit, offset }: Selection,
): Promise<Schemas['EventListing'][]> {
  const { id, title, date, endDate, startTime, endTime, location, draft } = events;
  const isViewer = eq(attendances.userId, viewer?.id ?? 0);
  return db
    .select({
      ...{ id, title, date, endDate, startTime, endTime, location, draft },
      attendeesCount: db.$count(attendances, isAttending),
      joined: sql<boolean>`${db.$count(attendances, and(isAttending, isViewer))} > 0`,
    })
    .from(events)
    .where(where)
    .orderBy(order)
    .limit(limit)
    .offset(offset);
}

async function listAtOnce(
  context: Context,
  viewer: User | null,
  where: SQL | undefined,
): Promise<Schemas['EventListings']> {
  return {
    events: await list(context, viewer, {
      where,
      order: startOrder,
      limit: MOST_AT_ONCE,
      offset: 0,
    }),
    total: await context.db.$count(events, where),
  };
}
