import type { Refusal } from '../common/access';
import { addDays, type Day } from '../common/calendar';
import type { TokenRules } from './clubRules';

export interface Grant {
  day: Day;
  amount: number;
}

/** A day that the month lacks, such as the 31st, falls on its last. */
function isGrantDay({ grant_days }: TokenRules, day: Day): boolean {
  const date = Number(day.slice(8));
  const isLast = addDays(day, 1).endsWith('-01');
  return grant_days.some((wanted) => wanted === date || (isLast && wanted > date));
}

/** The first one after `day`. */
export function nextGrantDay(rules: TokenRules, day: Day): Day {
  const next = addDays(day, 1);
  return isGrantDay(rules, next) ? next : nextGrantDay(rules, next);
}

/** How much of a grant or a refund fits under the cap. A balance can be above a lowered one. */
export function creditUnderCap(cap: number, balance: number, amount: number): number {
  return Math.max(0, Math.min(amount, cap - balance));
}

/** The grants owed from `firstDay`, a day of grants, up to and including today. */
export function grantsDue(rules: TokenRules, balance: number, firstDay: Day, today: Day): Grant[] {
  const grants: Grant[] = [];
  let total = balance;
  for (let day = firstDay; rules.enabled && day <= today; day = nextGrantDay(rules, day)) {
    const amount = creditUnderCap(rules.cap, total, rules.grant);
    if (amount === 0) break;
    grants.push({ day, amount });
    total += amount;
  }
  return grants;
}

export function refuseCorrection(
  cap: number,
  balance: number,
  amount: number,
): Refusal<'empty_correction' | 'balance_out_of_range'> | null {
  if (amount === 0) {
    return { code: 'empty_correction', message: 'A correction adds or takes at least one token.' };
  }
  const result = balance + amount;
  const most = Math.max(cap, balance);
  if (result >= 0 && result <= most) return null;
  return {
    code: 'balance_out_of_range',
    message: `That would make the balance ${result}. It must stay between 0 and ${most}.`,
  };
}
