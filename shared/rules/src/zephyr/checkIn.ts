import type { Refusal } from '../common/access';
import { counted } from '../common/counted';
import type { AnyRules } from './clubRules';
import { type Sitting, spanOfSitting } from './hours';
import type { Span } from './span';

const MINUTE = 60_000;

/** Check-in opens this long before the start. */
export const EARLY_MINUTES = 30;

/** When a reservation is released unless someone has checked in. Null if it never is. */
export function checkInDeadline(
  { check_in }: AnyRules,
  reservation: Sitting & { createdAt: Date },
  timeZone: string,
): Date | null {
  if (!check_in.enabled || !reservation.hours) return null;
  const { start } = spanOfSitting(reservation, timeZone);
  const since = Math.max(start.getTime(), reservation.createdAt.getTime());
  return new Date(since + check_in.minutes * MINUTE);
}

/** One that was made just before its end can still be checked in to until its deadline. */
export function refuseCheckIn(
  { start, end }: Span,
  deadline: Date | null,
  now: Date,
): Refusal<'too_early' | 'too_late'> | null {
  if (now.getTime() < start.getTime() - EARLY_MINUTES * MINUTE) {
    const message = `Check-in opens ${counted(EARLY_MINUTES, 'minute')} before the start.`;
    return { code: 'too_early', message };
  }
  if (now < (deadline ?? end)) return null;
  return { code: 'too_late', message: 'It is too late to check in to this reservation.' };
}
