import { max } from 'drizzle-orm';
import type { Context } from '../../context';
import { prepared } from '../../db/prepared';
import { finishedSeasons } from './tables';

const lastFinishedQuery = prepared('pokebot_last_season', (db) =>
  db.select({ number: max(finishedSeasons.number) }).from(finishedSeasons),
);

export async function currentSeason(context: Context): Promise<number> {
  const [last] = await lastFinishedQuery(context).execute();
  return (last?.number ?? 0) + 1;
}
