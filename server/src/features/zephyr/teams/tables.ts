import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { id } from '../../../core/db/columns';
import { ownerId, users } from '../../../platform/accounts/tables';

export const UNIQUE_TEAM_NAME = 'teams_name';

export const teams = pgTable(
  'teams',
  {
    id: id(),
    name: text().notNull(),
    captainId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
  },
  (table) => [
    uniqueIndex(UNIQUE_TEAM_NAME).on(sql`lower(${table.name})`),
    index().on(table.captainId),
  ],
);

export type Team = typeof teams.$inferSelect;

/** The captain has a row too. */
export const teamMembers = pgTable(
  'team_members',
  {
    teamId: integer()
      .notNull()
      .references(() => teams.id, { onDelete: 'cascade' }),
    userId: ownerId(),
  },
  (table) => [primaryKey({ columns: [table.teamId, table.userId] }), index().on(table.userId)],
);
