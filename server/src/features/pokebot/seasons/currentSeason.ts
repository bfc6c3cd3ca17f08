import { max } from 'drizzle-orm';
import { prepared } from '../../../core/db/prepared';
import type { Context } from '../../../platform/plugin/context';
import { finishedSeasons } from './tables';

const lastFinishedQuery = prepared('pokebot_last_season', (db) =>
  db.select({ number: max(finishedSeasons.number) }).from(finishedSeasons),
);

export async function currentSeason(context: Context): Promise<number> {
  const [last] = await lastFinishedQuery(context).execute();
  return (last?.number ?? 0) + 1;
}
