import { sql } from 'drizzle-orm';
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
