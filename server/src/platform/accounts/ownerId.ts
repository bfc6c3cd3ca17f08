import { integer } from 'drizzle-orm/pg-core';
import { users } from './tables';

/** The column of a row that is deleted with its user's account. */
export const ownerId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });
