import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns';

export const jobTurns = pgTable('job_turns', {
  name: text().primaryKey(),
  takenAt: instant().notNull(),
});
