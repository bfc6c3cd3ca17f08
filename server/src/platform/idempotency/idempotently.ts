import { transaction } from '../../core/db/transaction';
import type { Context } from '../plugin/context';
import type { Exchange } from '../plugin/handlers';

/** Only a transaction: `repeatable` looks after the key. */
export function idempotently<Answer>(
  { context }: Exchange,
  work: (tx: Context) => Promise<Answer>,
): Promise<Answer> {
  return transaction(context, work);
}
