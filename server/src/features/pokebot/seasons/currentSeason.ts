import { max } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import { finishedSeasons } from './tables';

export async function currentSeason(context: Context): Promise<number> {
  const [last] = await context.db
    .select({ number: max(finishedSeasons.number) })
    .from(finishedSeasons);
  return (last?.number ?? 0) + 1;
}
