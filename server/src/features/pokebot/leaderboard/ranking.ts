import { asc, desc, sql } from 'drizzle-orm';
import { partners } from '../partner/tables';

/** Most XP first. A tie goes to whoever got there first. */
export const RANKING = [
  desc(partners.experience),
  asc(partners.experienceReachedAt),
  asc(partners.userId),
];

export const rank = sql`row_number() over (order by ${sql.join(RANKING, sql`, `)})`.mapWith(Number);
