import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';

export const users = pgTable(
  'users',
  {
    id: id(),
    discordId: text().notNull().unique(),
    /** A keyed hash of the Discord id. What must happen only once per person is stored under it. */
    fingerprint: text().notNull().unique(),
    /** Not unique: a name can change hands before its old owner signs in again. */
    username: text().notNull(),
    /** Discord's hash of the picture. */
    discordAvatar: text(),
    /** The URL of a picture that an app has set. */
    profilePicture: text(),
    name: text(),
    nickname: text(),
    email: text(),
    bio: text(),
    showName: boolean().notNull().default(false),
    showBadges: boolean().notNull().default(true),
    showStats: boolean().notNull().default(true),
    theme: text({ enum: ['light', 'dark', 'system'] })
      .notNull()
      .default('system'),
    accentColor: text().notNull().default('orange'),
    inGuild: boolean().notNull().default(false),
    isMember: boolean().notNull().default(false),
    isCaptain: boolean().notNull().default(false),
    isMod: boolean().notNull().default(false),
    isBoard: boolean().notNull().default(false),
    /** Made an admin in the app. Those in ADMIN_DISCORD_IDS are admins without it. */
    isAppointed: boolean().notNull().default(false),
    discordRoleIds: text().array().notNull().default([]),
    discordJoinedAt: instant(),
    rolesSyncedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('users_by_name').on(sql`lower(${table.username})`, table.id),
    index('users_organisers').on(table.id).where(sql`${table.isMod} or ${table.isBoard}`),
  ],
);

/** The column of a row that is deleted with its user's account. */
export const ownerId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });
