import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { users } from '../../platform/accounts/tables';

/** OFFSET keeps this a lookup by key. As a plain join, a long list makes it scan every user. */
export function joinUser(userId: SQLWrapper): SQL {
  return sql`cross join lateral
    (select * from ${users} where ${users.id} = ${userId} offset 0) as ${users}`;
}
