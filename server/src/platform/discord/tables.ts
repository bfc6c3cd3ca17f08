import { boolean, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';
import { ownerId } from '../accounts/tables';

/** The webhook that Discord no longer knows, if any. Calling it again counts towards a ban. */
export const deadWebhooks = pgTable('dead_webhooks', {
  /** A keyed hash of its URL, which is a secret. */
  digest: text().primaryKey(),
});

/** Things that the bot keeps up to date in Discord: what each should be, and what it last was. */
export const discordMirrors = pgTable(
  'discord_mirrors',
  {
    id: id(),
    kind: text().notNull(),
    key: text().notNull(),
    /** Null for something that should be removed. */
    wanted: jsonb(),
    /** The row goes once Discord has this, and it is not worth making anew. */
    isFinal: boolean().notNull().default(false),
    changedAt: instant().notNull(),
    /** What was last sent. */
    shown: jsonb(),
    discordId: text(),
    /** Discord was asked to make it and has not said that it did, so it may exist. */
    isInDoubt: boolean().notNull().default(false),
    /** How often it was lost and made anew. */
    remakes: integer().notNull().default(0),
    /** `stuck` waits for a later try, with its `error`. */
    state: text({ enum: ['queued', 'current', 'stuck'] }).notNull(),
    /** Counts its outbox messages. Only the latest may act, so no two ever do at once. */
    turn: integer().notNull().default(0),
    triedAt: instant(),
    error: text(),
  },
  (table) => [unique('discord_mirrors_once').on(table.kind, table.key)],
);

/** Interactions that were acted on, for as long as their signatures are good. */
export const seenInteractions = pgTable('discord_interactions', {
  id: text().primaryKey(),
  seenAt: instant().notNull(),
});

/** Those who have asked for direct messages. */
export const directMessageChoices = pgTable('discord_direct_messages', {
  userId: ownerId().primaryKey(),
  /** Discord would not deliver one, so none is sent until they ask again. */
  wasRefused: boolean().notNull().default(false),
  channelId: text(),
});
