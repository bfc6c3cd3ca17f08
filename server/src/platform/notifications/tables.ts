import type { Topic } from '@guildhall/rules/common/notifications';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';
import { ownerId, users } from '../accounts/tables';
import { sessions } from '../auth/tables';

export const notifications = pgTable(
  'notifications',
  {
    id: id(),
    topic: text().$type<Topic>().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    url: text(),
    dedupeKey: text().unique(),
    sentBy: integer().references(() => users.id, { onDelete: 'set null' }),
    isAutomatic: boolean().notNull(),
    toEveryone: boolean().notNull(),
    /** Set when it is for one person, whose account then takes it along when deleted. */
    onlyTo: integer().references(() => users.id, { onDelete: 'cascade' }),
    /** How many it was meant for, those who turned its topic off included. */
    addressed: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt), index().on(table.onlyTo), index().on(table.sentBy)],
);

export const inboxEntries = pgTable(
  'inbox_entries',
  {
    userId: ownerId(),
    notificationId: integer()
      .notNull()
      .references(() => notifications.id, { onDelete: 'cascade' }),
    readAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.notificationId] }),
    index().on(table.notificationId),
    index('inbox_entries_unread').on(table.userId).where(sql`${table.readAt} is null`),
  ],
);

/** Every topic is on until its user turns it off. */
export const mutedTopics = pgTable(
  'muted_topics',
  { userId: ownerId(), topic: text().$type<Topic>().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.topic] })],
);

export const pushDevices = pgTable(
  'push_devices',
  {
    id: id(),
    userId: ownerId(),
    endpoint: text().notNull().unique(),
    p256dh: text().notNull(),
    auth: text().notNull(),
    platform: text(),
    /** The session that registered it. A device outlasts one that merely lapses. */
    sessionId: integer().references(() => sessions.id, { onDelete: 'set null' }),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [index().on(table.userId), index().on(table.sessionId)],
);
