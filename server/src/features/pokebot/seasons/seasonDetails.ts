import type { Day } from '@guildhall/rules/common/calendar';
import { describeClub } from '../../../platform/club/describeClub';
import type { Context } from '../../../platform/plugin/context';

/** The running season, as the admin has set it. */
export async function seasonDetails(
  context: Context,
  number: number,
): Promise<{ name: string; endsOn: Day | null }> {
  const { season } = await describeClub(context);
  return { name: season.name ?? `Season ${number}`, endsOn: season.ends_on };
}
