import { sql } from 'drizzle-orm';
import { boolean, check, pgTable } from 'drizzle-orm/pg-core';
import { pictureId } from '../pictures/tables';

export const clubLogo = pgTable(
  'club_logo',
  { singleton: boolean().primaryKey().default(true), pictureId: pictureId().notNull() },
  (table) => [check('club_logo_one_row', sql`${table.singleton}`)],
);
