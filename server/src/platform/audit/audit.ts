import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import type { Context } from '../plugin/context';
import { auditEntries } from './tables';

export interface AuditEntry {
  /** A user, or a label for what acted in place of one. */
  actor: { id: number } | string;
  /** `area.verb`, such as `event.delete`. */
  action: string;
  /** A sentence without people's names, which would outlive their accounts. */
  summary: string;
  /** The user to whom it was done. */
  subjectId?: number | null;
  /** Free text about the subject goes in `reason`, which is erased with their account. */
  details?: { reason?: string | null } & Record<string, unknown>;
}

/** Records a privileged action, in that action's own transaction. */
export async function audit(tx: Context, { actor, ...entry }: AuditEntry): Promise<void> {
  const who = typeof actor === 'string' ? { actorLabel: actor } : { actorId: actor.id };
  await tx.db.insert(auditEntries).values({ ...entry, ...who, at: tx.clock.now() });
}

/** `23 October 2026`. An entry is still read years later. */
export function fullDay(day: Day): string {
  return formatDay(day, { dateStyle: 'long' });
}
