import type { Refusal } from '../common/access';
import { addDays, type Day } from '../common/calendar';

export const TOKEN_CAP = 10;
export const TOKEN_GRANT = 5;
export const STARTING_TOKENS = 5;

export interface Grant {
  day: Day;
  amount: number;
}

/** The first 1st or 15th after `day`. */
export function nextGrantDay(day: Day): Day {
  const month = day.slice(0, 8);
  if (day < `${month}15`) return `${month}15`;
  const inNextMonth = addDays(`${month}28`, 4);
  return `${inNextMonth.slice(0, 8)}01`;
}

/** How much of a grant or a refund fits under the cap. */
export function creditUnderCap(balance: number, amount: number): number {
  return Math.min(amount, TOKEN_CAP - balance);
}

/** The grants owed from `firstDay`, a 1st or a 15th, up to and including today. */
export function grantsDue(balance: number, firstDay: Day, today: Day): Grant[] {
  const grants: Grant[] = [];
  let total = balance;
  for (let day = firstDay; day <= today && total < TOKEN_CAP; day = nextGrantDay(day)) {
    const amount = creditUnderCap(total, TOKEN_GRANT);
    grants.push({ day, amount });
    total += amount;
  }
  return grants;
}

export function refuseCorrection(
  balance: number,
  amount: number,
): Refusal<'empty_correction' | 'balance_out_of_range'> | null {
  if (amount === 0) {
    return { code: 'empty_correction', message: 'A correction adds or takes at least one token.' };
  }
  const result = balance + amount;
  if (result >= 0 && result <= TOKEN_CAP) return null;
  return {
    code: 'balance_out_of_range',
    message: `That would make the balance ${result}. It must stay between 0 and ${TOKEN_CAP}.`,
  };
}
