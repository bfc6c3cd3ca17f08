import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';

/** The roles of the club's Discord server, as last read. */
export const discordRoles = pgTable('discord_roles', {
  id: text().primaryKey(),
  name: text().notNull(),
  color: integer().notNull(),
  position: integer().notNull(),
  readAt: instant().notNull(),
});

export const roleSyncs = pgTable('role_syncs', {
  id: id(),
  trigger: text({ enum: ['admin', 'daily'] }).notNull(),
  finishedAt: instant().notNull(),
  membersSeen: integer().notNull(),
  usersChanged: integer().notNull(),
  /** Null after a success. */
  error: text(),
});
