import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id } from '../../../core/db/columns';
import { ownerId } from '../../../platform/accounts/tables';

export const tokenAccounts = pgTable(
  'token_accounts',
  {
    userId: ownerId().primaryKey(),
    /** The sum of the account's entries. */
    balance: integer().notNull().default(0),
    /** The first grant that is not in the ledger yet. Null while the user lacks the role. */
    nextGrant: date(),
  },
  (table) => [
    // The cap is the club's, and lowering it takes nothing away.
    check('token_accounts_balance', sql`${table.balance} >= 0`),
  ],
);

export const tokenEntries = pgTable(
  'token_entries',
  {
    id: id(),
    userId: integer()
      .notNull()
      .references(() => tokenAccounts.userId, { onDelete: 'cascade' }),
    date: date().notNull(),
    kind: text({ enum: ['start', 'grant', 'reservation', 'refund', 'correction'] }).notNull(),
    amount: integer().notNull(),
    balance: integer().notNull(),
    note: text(),
  },
  (table) => [index().on(table.userId, table.id)],
);

/** Who has had their starting tokens. It outlives accounts, so that they are given once. */
export const tokenStarts = pgTable('token_starts', {
  fingerprint: text().primaryKey(),
});
