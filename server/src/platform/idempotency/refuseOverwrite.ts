import { findConflicts } from '@guildhall/rules/common/edits';
import { holdLock } from '../../core/db/transaction';
import { Failure } from '../../core/http/failure';
import type { Context } from '../plugin/context';

/**
 * Refuses a change to a field that is no longer what its editor `expected`, and answers with what
 * is saved there. Call it first in the transaction: editors of one `thing` then take turns, so what
 * `read` gives, in the request's names, still holds when the change is written.
 */
export async function refuseOverwrite<Saved extends object>(
  tx: Pick<Context, 'db'>,
  thing: string,
  change: { expected?: object },
  read: () => Promise<Saved>,
): Promise<Saved> {
  await holdLock(tx, `edit ${thing}`);
  const saved = await read();
  const conflicts = findConflicts(change.expected ?? {}, change, saved);
  if (conflicts.length === 0) return saved;
  const message = 'This was changed by someone else while you were editing it.';
  throw new Failure(409, 'edit_conflict', message, { conflicts: Object.fromEntries(conflicts) });
}
