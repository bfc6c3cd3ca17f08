import { eq } from 'drizzle-orm';
import { notFound } from '../../core/http/failure';
import type { Context } from '../plugin/context';
import { users } from './tables';

/** Also holds off the account's deletion until the transaction ends. */
export async function requireUser(tx: Context, id: number): Promise<void> {
  const [user] = await tx.db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.id, id))
    .for('key share');
  if (!user) throw notFound('unknown_user', 'User not found');
}
