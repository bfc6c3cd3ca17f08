import { pgTable, text } from 'drizzle-orm/pg-core';

/** The webhook that Discord no longer knows, if any. Calling it again counts towards a ban. */
export const deadWebhooks = pgTable('dead_webhooks', {
  /** A keyed hash of its URL, which is a secret. */
  digest: text().primaryKey(),
});
