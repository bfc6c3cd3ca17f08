import { eq, or } from 'drizzle-orm';
import type { Feature } from '../plugin/feature';
import { auditEntries } from './tables';

export const auditLog: Feature = {
  async exportUser({ db }, user) {
    const { at, action, summary, actorId, subjectId } = auditEntries;
    const entries = await db
      .select({ at, action, summary })
      .from(auditEntries)
      .where(or(eq(actorId, user.id), eq(subjectId, user.id)))
      .orderBy(auditEntries.id);
    return { audit_entries: entries };
  },
};
