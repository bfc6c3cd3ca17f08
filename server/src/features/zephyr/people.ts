import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { users } from '../../platform/accounts/tables';

/** What `displayName` needs of a user. */
export const nameColumns = {
  username: users.username,
  nickname: users.nickname,
  name: users.name,
  showName: users.showName,
};

/** The same, as arguments of `json_build_object`. */
export const nameFields = sql`
  'username', ${users.username}, 'nickname', ${users.nickname},
  'name', ${users.name}, 'showName', ${users.showName}`;

/** OFFSET keeps this a lookup by key. As a plain join, a long list makes it scan every user. */
export function joinUser(userId: SQLWrapper): SQL {
  return sql`cross join lateral
    (select * from ${users} where ${users.id} = ${userId} offset 0) as ${users}`;
}
