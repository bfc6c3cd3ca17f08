import { addDays, type Day, daysBetween, weekday } from '../common/calendar';
import { type Hours, hoursOf, type Times } from './hours';

/** A time of the week at which the club trains. */
export interface Slot extends Times {
  id: number;
  /** Monday is 1. */
  weekday: number;
  label: string | null;
}

/** A slot that the board is still writing, which has no id until it is saved. */
export type SlotDraft = Pick<Slot, 'weekday'> & Partial<Slot>;

export interface TokenRules {
  enabled: boolean;
  start: number;
  grant: number;
  /** Days of the month. */
  grant_days: number[];
  cap: number;
}

/** What a club decides about its training, under the API's names. */
export interface ClubRules<Entry extends SlotDraft = Slot> {
  slots: Entry[];
  personal: { days_ahead: number; per_day: number; per_week: number | null };
  team: { days_ahead: number; min: number; max: number; board_max: number };
  tokens: TokenRules;
  check_in: { enabled: boolean; minutes: number };
}

/** Saved rules, or those that the board is trying out. */
export type AnyRules = ClubRules<SlotDraft>;

export const DEFAULT_RULES: ClubRules = {
  slots: [1, 2, 3].map((day) => ({ id: day, weekday: day, from: null, to: null, label: null })),
  personal: { days_ahead: 4, per_day: 1, per_week: null },
  team: { days_ahead: 28, min: 2, max: 5, board_max: 10 },
  tokens: { enabled: true, start: 5, grant: 5, grant_days: [1, 15], cap: 10 },
  check_in: { enabled: false, minutes: 15 },
};

export function inWeekOrder<Entry extends SlotDraft>(slots: Entry[]): Entry[] {
  return [...slots].sort(
    (a, b) => a.weekday - b.weekday || (a.from ?? '').localeCompare(b.from ?? ''),
  );
}

/** Earliest first. */
export function slotsOn<Entry extends SlotDraft>({ slots }: ClubRules<Entry>, day: Day): Entry[] {
  return inWeekOrder(slots.filter((slot) => slot.weekday === weekday(day)));
}

/** From the first start to the last end of one day's slots. Null for the whole day. */
export function hoursOfAll(slots: SlotDraft[]): Hours | null {
  const all = slots.flatMap((slot) => hoursOf(slot) ?? []);
  if (all.length === 0) return null;
  return {
    start: Math.min(...all.map(({ start }) => start)),
    end: Math.max(...all.map(({ end }) => end)),
  };
}

export function isTrainingDay({ slots }: AnyRules, day: Day): boolean {
  return slots.some((slot) => slot.weekday === weekday(day));
}

/** Both ends are inclusive. */
export function everyDay(from: Day, to: Day): Day[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, offset) => addDays(from, offset));
}

/** Both ends are inclusive. */
export function trainingDaysBetween(rules: AnyRules, from: Day, to: Day): Day[] {
  return everyDay(from, to).filter((day) => isTrainingDay(rules, day));
}

/** `day` itself, if it is one. Undefined for a club that has no slots. */
export function nextTrainingDay(rules: AnyRules, day: Day): Day | undefined {
  return trainingDaysBetween(rules, day, addDays(day, 6))[0];
}
