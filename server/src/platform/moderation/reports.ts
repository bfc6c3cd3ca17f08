import { counted } from '@guildhall/rules/common/counted';
import { handlesReportsAbout, REPORTS_PER_DAY, ranked } from '@guildhall/rules/common/moderation';
import { isInvisible } from '@guildhall/rules/common/text';
import { and, eq, gt, isNull, lte, min, or, type SQL } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { badRequest, Failure, forbidden } from '../../core/http/failure';
import { choosePage, PAGE_SIZE } from '../../core/http/paging';
import { users } from '../accounts/tables';
import { isAdmin, toUser, type User } from '../accounts/user';
import { audit } from '../audit/audit';
import { publishChange } from '../live/publishChange';
import { notify } from '../notifications/notify';
import type { Context } from '../plugin/context';
import type { Handlers, Schemas } from '../plugin/handlers';
import { describePerson, lockPerson } from './people';
import { readProfileTexts } from './profileTexts';
import { profileReports } from './tables';

/** After it is closed. */
const KEPT_MS = 90 * DAY;

const { id, subjectId, reporterId, createdAt, closedAt } = profileReports;

function isOpenAbout(subject: User): SQL | undefined {
  return and(eq(subjectId, subject.id), isNull(closedAt));
}

/** Those who handle reports about this person. Nobody else may learn that there are any. */
async function readersOf(context: Context, subject: User): Promise<number[]> {
  const isStaff = or(eq(users.isMod, true), eq(users.isBoard, true), isAdmin(context));
  const staff = await context.db.select().from(users).where(isStaff);
  return staff
    .map((row) => ranked(toUser(context, row)))
    .filter((reader) => handlesReportsAbout(reader, ranked(subject)))
    .map((reader) => reader.id);
}

export async function listReportsAbout(
  { db }: Context,
  subject: User,
): Promise<Schemas['ProfileReport'][]> {
  const { reason, texts } = profileReports;
  const rows = await db
    .select({ id, reporter: users.username, reason, at: createdAt, texts })
    .from(profileReports)
    .innerJoin(users, eq(users.id, reporterId))
    .where(isOpenAbout(subject))
    .orderBy(id);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export async function tellModerators(tx: Context, subject: User): Promise<void> {
  await publishChange(tx, 'moderation', { to: await readersOf(tx, subject) });
}

export async function closeReports(tx: Context, subject: User, through?: number): Promise<number> {
  const closed = await tx.db
    .update(profileReports)
    .set({ closedAt: tx.clock.now() })
    .where(and(isOpenAbout(subject), through ? lte(id, through) : undefined))
    .returning({ id });
  await tellModerators(tx, subject);
  return closed.length;
}

export async function fileReport(
  tx: Context,
  reporter: User,
  reportedId: number,
  reason: string,
): Promise<void> {
  if (reportedId === reporter.id) {
    throw badRequest('own_profile', 'You cannot report your own profile.');
  }
  const subject = await lockPerson(tx, reportedId);
  const isTheirs = eq(reporterId, reporter.id);
  const isFirst = (await tx.db.$count(profileReports, isOpenAbout(subject))) === 0;
  await tx.db.delete(profileReports).where(and(isOpenAbout(subject), isTheirs));
  const recent = await tx.db.$count(
    profileReports,
    and(isTheirs, gt(createdAt, fromNow(tx, -DAY))),
  );
  if (recent >= REPORTS_PER_DAY) {
    const message = `You can report at most ${REPORTS_PER_DAY} profiles in 24 hours.`;
    throw new Failure(429, 'too_many_reports', message);
  }
  await tx.db.insert(profileReports).values({
    subjectId: subject.id,
    reporterId: reporter.id,
    reason,
    texts: await readProfileTexts(tx, subject),
    createdAt: tx.clock.now(),
  });

  const readers = await readersOf(tx, subject);
  await publishChange(tx, 'moderation', { to: readers });
  if (!isFirst) return;
  await notify(tx, {
    to: readers.filter((reader) => reader !== reporter.id),
    topic: 'general',
    title: 'A profile was reported',
    message: 'It is waiting for a moderator.',
    url: '/moderation',
    urgency: 'normal',
  });
}

async function queueOf(context: Context, reader: User): Promise<User[]> {
  const rows = await context.db
    .select({ subject: users })
    .from(profileReports)
    .innerJoin(users, eq(users.id, subjectId))
    .where(isNull(closedAt))
    .groupBy(users.id)
    .orderBy(min(id));
  return rows
    .map(({ subject }) => toUser(context, subject))
    .filter((subject) => handlesReportsAbout(ranked(reader), ranked(subject)));
}

export const reportHandlers: Handlers = {
  async reportProfile({ context, user, params, body }) {
    await transaction(context, (tx) => fileReport(tx, user, params.id, readReason(body)));
    return { success: true };
  },

  async listOpenReports({ context, user, query }) {
    const queue = await queueOf(context, user);
    const { page, pages, offset } = choosePage(query.page ?? 1, queue.length, PAGE_SIZE);
    const cases = queue.slice(offset, offset + PAGE_SIZE).map(async (subject) => ({
      person: await describePerson(context, subject),
      reports: await listReportsAbout(context, subject),
    }));
    return { cases: await Promise.all(cases), total: queue.length, page, pages };
  },

  dismissReports({ context, user, params, query }) {
    return transaction(context, async (tx) => {
      const subject = await lockPerson(tx, params.id);
      if (!handlesReportsAbout(ranked(user), ranked(subject))) {
        throw forbidden('Reports about this person are for someone of a higher rank.');
      }
      const closed = await closeReports(tx, subject, query.through);
      if (closed > 0) {
        const summary = `Dismissed ${counted(closed, 'report')}`;
        await audit(tx, {
          actor: user,
          action: 'moderation.dismiss',
          summary,
          subjectId: subject.id,
        });
      }
      return { success: true };
    });
  },
};

export function readReason({ reason }: { reason: string }): string {
  if (isInvisible(reason)) throw badRequest('no_reason', 'Please give a reason.', 'reason');
  return reason;
}

/** Someone who was reported gets the dates and their own words, and nothing of the reporter's. */
export async function exportReports({ db }: Context, user: User): Promise<Record<string, unknown>> {
  const dates = { at: createdAt, closed_at: closedAt };
  return {
    reports_made: await db
      .select({ ...dates, about_user_id: subjectId, reason: profileReports.reason })
      .from(profileReports)
      .where(eq(reporterId, user.id))
      .orderBy(id),
    reports_received: await db
      .select({ ...dates, profile: profileReports.texts })
      .from(profileReports)
      .where(eq(subjectId, user.id))
      .orderBy(id),
  };
}

export async function forgetClosedReports(context: Context): Promise<void> {
  await context.db.delete(profileReports).where(lte(closedAt, fromNow(context, -KEPT_MS)));
}
