import { eq, lt, or, sql } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import type { Feature } from '../plugin/feature';
import { auditEntries } from './tables';

const { at, action, summary, details, actorId, subjectId } = auditEntries;

/** Five years. A bound by number would let a flood of entries push out the ones that matter. */
const KEPT_MS = 1827 * DAY;

export const auditLog: Feature = {
  dueWork: {
    async forgetOldAuditEntries(context) {
      await context.db.delete(auditEntries).where(lt(at, fromNow(context, -KEPT_MS)));
    },
  },

  async exportUser({ db }, user) {
    const isAboutThem = eq(subjectId, user.id);
    const reason = sql<string | null>`case when ${isAboutThem} then ${details} ->> 'reason' end`;
    const entries = await db
      .select({ at, action, summary, reason })
      .from(auditEntries)
      .where(or(eq(actorId, user.id), isAboutThem))
      .orderBy(auditEntries.id);
    return { audit_entries: entries };
  },

  async eraseUser({ db }, user) {
    await db
      .update(auditEntries)
      .set({ details: sql`${details} - 'reason'` })
      .where(eq(subjectId, user.id));
  },
};
