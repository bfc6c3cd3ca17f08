import type { Day } from '@guildhall/rules/calendar';
import { describeClub } from '../../club/describeClub';
import type { Context } from '../../context';

/** The running season, as the admin has set it. */
export async function seasonDetails(
  context: Context,
  number: number,
): Promise<{ name: string; endsOn: Day | null }> {
  const { season } = await describeClub(context);
  return { name: season.name ?? `Season ${number}`, endsOn: season.ends_on };
}
