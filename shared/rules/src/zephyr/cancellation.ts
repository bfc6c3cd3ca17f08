import type { Refusal } from '../common/access';
import type { Day } from '../common/calendar';
import { hasEnded, type Sitting } from './hours';
import type { Moment } from './span';
import { creditUnderCap } from './tokens';

export const REASON_LIMIT = 500;

export interface Cancellation {
  today: Day;
  date: Day;
  tokensPaid: number;
  /** The holder's balance before the refund. */
  tokens: number;
  cap: number;
  /** The board cancels, closes the day or takes the equipment away. */
  byBoard: boolean;
}

export interface Refund {
  refunded: number;
  /** Tokens that were owed but do not fit under the cap. */
  lostToCap: number;
}

export function refuseCancellation(sitting: Sitting, moment: Moment): Refusal<'past_date'> | null {
  if (!hasEnded(sitting, moment)) return null;
  const what = sitting.hours ? 'This training has ended' : 'This day has passed';
  return { code: 'past_date', message: `${what}, so its reservations are final.` };
}

export function refundFor(cancellation: Cancellation): Refund {
  const { today, date, tokensPaid, tokens, cap, byBoard } = cancellation;
  const owed = byBoard || date > today ? tokensPaid : 0;
  const refunded = creditUnderCap(cap, tokens, owed);
  return { refunded, lostToCap: owed - refunded };
}
