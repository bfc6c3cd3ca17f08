import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';
import { users } from '../accounts/tables';

export const auditEntries = pgTable(
  'audit_entries',
  {
    id: id(),
    at: instant().notNull(),
    actorId: integer().references(() => users.id, { onDelete: 'set null' }),
    /** Stands in for the actor when that is no user, such as a release token. */
    actorLabel: text(),
    subjectId: integer().references(() => users.id, { onDelete: 'set null' }),
    action: text().notNull(),
    summary: text().notNull(),
    details: jsonb().$type<Record<string, unknown>>(),
  },
  (table) => [
    index().on(table.at),
    index().on(table.action, table.id),
    index().on(table.actorId, table.id),
    index().on(table.subjectId),
  ],
);
