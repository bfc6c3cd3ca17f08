import { eq, or, sql } from 'drizzle-orm';
import type { Feature } from '../plugin/feature';
import { auditEntries } from './tables';

const { at, action, summary, details, actorId, subjectId } = auditEntries;

export const auditLog: Feature = {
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
