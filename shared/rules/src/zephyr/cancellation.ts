import type { Refusal } from '../common/access';
import type { Day } from '../common/calendar';
import { creditUnderCap } from './tokens';

export const REASON_LIMIT = 500;

export interface Cancellation {
  today: Day;
  date: Day;
  tokensPaid: number;
  /** The holder's balance before the refund. */
  tokens: number;
  /** The board cancels, closes the day or takes the equipment away. */
  byBoard: boolean;
}

export interface Refund {
  refunded: number;
  /** Tokens that were owed but do not fit under the cap. */
  lostToCap: number;
}

export function refuseCancellation(today: Day, date: Day): Refusal<'past_date'> | null {
  if (date >= today) return null;
  return { code: 'past_date', message: 'This day has passed, so its reservations are final.' };
}

export function refundFor({ today, date, tokensPaid, tokens, byBoard }: Cancellation): Refund {
  const owed = byBoard || date > today ? tokensPaid : 0;
  const refunded = creditUnderCap(tokens, owed);
  return { refunded, lostToCap: owed - refunded };
}
