import { explainSuspension } from '@guildhall/rules/common/moderation';
import { and, eq, gte, isNull, or, type SQL } from 'drizzle-orm';
import { today } from '../../core/clock';
import { Failure } from '../../core/http/failure';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { suspensions } from './tables';

export function isInForce(context: Context): SQL | undefined {
  return or(isNull(suspensions.until), gte(suspensions.until, today(context)));
}

export async function findSuspension(
  context: Context,
  user: User,
): Promise<Schemas['Suspension'] | null> {
  // Nobody could lift that of someone who has since been made an admin.
  if (user.isAdmin) return null;
  const [row] = await context.db
    .select()
    .from(suspensions)
    .where(and(eq(suspensions.fingerprint, user.fingerprint), isInForce(context)));
  return row ? { reason: row.reason, since: row.since.toISOString(), until: row.until } : null;
}

/** Every door calls this before it writes for a user, unless they are only leaving or cancelling. */
export async function requireUnsuspended(context: Context, user: User): Promise<void> {
  const suspension = await findSuspension(context, user);
  if (!suspension) return;
  const { reason, until } = suspension;
  throw new Failure(403, 'suspended', explainSuspension(suspension), { reason, until });
}
