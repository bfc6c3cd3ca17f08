import type { Refusal } from '../common/access';
import { type DayRange, refuseRange } from './dayRange';

/** Ten years. */
const LONGEST_PERIOD = 3653;

export function refusePeriod(period: DayRange): Refusal<'bad_range'> | null {
  return refuseRange(period, LONGEST_PERIOD);
}

/** The percentage of those who signed up that came, where both are known. */
export function turnout(came: number | null, signUps: number): number | null {
  return came === null || signUps === 0 ? null : Math.round((100 * came) / signUps);
}
