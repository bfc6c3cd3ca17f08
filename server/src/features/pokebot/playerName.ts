import { FORMER_MEMBER } from '@guildhall/rules/common/names';
import { sql } from 'drizzle-orm';
import { users } from '../../platform/accounts/tables';
import type { User } from '../../platform/accounts/user';

/** What the games call someone. Real names are never shown here. */
export function playerNameOf({ nickname, username }: User): string {
  return nickname || username;
}

/** The same for a query that joins `users`, where a deleted account leaves no row. */
export const playerName = sql<string>`coalesce(nullif(${users.nickname}, ''), ${users.username}, ${FORMER_MEMBER})`;
