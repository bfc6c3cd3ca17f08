import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../core/db/columns';

export const jobTurns = pgTable('job_turns', {
  name: text().primaryKey(),
  takenAt: instant().notNull(),
});
