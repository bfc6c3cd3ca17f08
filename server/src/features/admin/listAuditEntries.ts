import { addDays, startOfDay } from '@guildhall/rules/common/calendar';
import { and, count, desc, eq, gte, lt, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { contains, onlyRow } from '../../core/db/queries';
import { badRequest } from '../../core/http/failure';
import { choosePage } from '../../core/http/paging';
import { users } from '../../platform/accounts/tables';
import { auditEntries } from '../../platform/audit/tables';
import type { Context } from '../../platform/plugin/context';
import type { Call, Schemas } from '../../platform/plugin/handlers';

type Query = Call<'listAuditEntries'>['query'];

const ENTRIES_PER_PAGE = 25;

const actors = alias(users, 'actors');
const subjects = alias(users, 'subjects');
const actorName = sql<string | null>`coalesce(${actors.username}, ${auditEntries.actorLabel})`;
const { id, at, action, summary, details, actorId, subjectId } = auditEntries;

function matches({ area, actor, search, from, to }: Query, timeZone: string): SQL | undefined {
  if (from && to && to < from) {
    throw badRequest('invalid_range', 'The last day cannot be before the first.');
  }
  return and(
    area ? sql`starts_with(${action}, ${`${area}.`})` : undefined,
    actor ? contains(actorName, actor) : undefined,
    search ? or(contains(summary, search), contains(subjects.username, search)) : undefined,
    from ? gte(at, startOfDay(from, timeZone)) : undefined,
    to ? lt(at, startOfDay(addDays(to, 1), timeZone)) : undefined,
  );
}

export async function listAuditEntries(
  { db, settings, features }: Context,
  query: Query,
): Promise<Schemas['AuditPage']> {
  const filter = matches(query, settings.timeZone);
  const counted = await db
    .select({ matching: count() })
    .from(auditEntries)
    .leftJoin(actors, eq(actors.id, actorId))
    .leftJoin(subjects, eq(subjects.id, subjectId))
    .where(filter);
  const { matching } = onlyRow(counted);
  const { page, pages, offset } = choosePage(query.page ?? 1, matching, ENTRIES_PER_PAGE);

  const rows = await db
    .select({ id, at, action, summary, details, actor: actorName, subject: subjects.username })
    .from(auditEntries)
    .leftJoin(actors, eq(actors.id, actorId))
    .leftJoin(subjects, eq(subjects.id, subjectId))
    .where(filter)
    .orderBy(desc(at), desc(id))
    .limit(ENTRIES_PER_PAGE)
    .offset(offset);
  const entries = rows.map((row) => ({
    ...row,
    at: row.at.toISOString(),
    details: row.details ?? {},
  }));
  const areas = features.flatMap((feature) => feature.auditAreas ?? []);
  areas.sort((one, other) => one.label.localeCompare(other.label, 'en'));
  return { entries, page, pages, matching, areas };
}
