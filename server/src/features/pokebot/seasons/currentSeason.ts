import type { Day } from '@guildhall/rules/common/calendar';
import { max } from 'drizzle-orm';
import { readClubSettings } from '../../../platform/plugin/apps';
import type { Context } from '../../../platform/plugin/context';
import { finishedSeasons } from './tables';

export async function currentSeason(context: Context): Promise<number> {
  const [last] = await context.db
    .select({ number: max(finishedSeasons.number) })
    .from(finishedSeasons);
  return (last?.number ?? 0) + 1;
}

/** The running season, as the admin has set it. */
export async function seasonDetails(
  context: Context,
  number: number,
): Promise<{ name: string; endsOn: Day | null }> {
  const saved = await readClubSettings(context);
  return { name: saved.season_name ?? `Season ${number}`, endsOn: saved.season_ends_on ?? null };
}
