import type { Refusal } from '../common/access';
import { addDays, type Day, daysBetween, mondayOf, weekday } from '../common/calendar';
import { counted } from '../common/counted';
import { captainDaysAhead, refuseTeamSize } from './booking';
import { type AnyRules, hoursOfAll, type SlotDraft, slotsOn } from './clubRules';
import { type Hours, hoursOf, overlap, shift, type Times, WHOLE_DAY } from './hours';
import { describeSlot, spelled, weekdayName } from './wording';

/** `field` is a path into the rules, as in `slots.1.from`. */
export interface RuleRefusal extends Refusal<'bad_rules'> {
  field: string;
}

function bad(field: string, message: string): RuleRefusal {
  return { code: 'bad_rules', field, message };
}

function inWeek(slot: SlotDraft): Hours {
  return shift(hoursOf(slot) ?? WHOLE_DAY, slot.weekday);
}

/** Sunday night runs into Monday morning. */
function clash(one: SlotDraft, other: SlotDraft): boolean {
  return [-7, 0, 7].some((days) => overlap(inWeek(one), shift(inWeek(other), days)));
}

function refuseSlot(slot: SlotDraft, index: number, all: SlotDraft[]): RuleRefusal[] {
  const path = `slots.${index}`;
  const earlier = all.slice(0, index);
  if (slot.id !== undefined && earlier.some(({ id }) => id === slot.id)) {
    return [bad(`${path}.id`, `Two slots have the id ${slot.id}. Send a new one without an id.`)];
  }
  if (!slot.from !== !slot.to) {
    const message = 'Give both a start and an end, or neither for the whole day.';
    return [bad(`${path}.${slot.from ? 'to' : 'from'}`, message)];
  }
  if (slot.from && slot.from === slot.to) {
    return [bad(`${path}.to`, 'A slot cannot end at the time that it starts.')];
  }
  const other = earlier.find((one) => clash(one, slot));
  if (!other) return [];
  const named = (one: SlotDraft) => `${describeSlot(one)}${one.from ? '' : ' (the whole day)'}`;
  const message = `${named(slot)} overlaps ${named(other)}. Slots may touch, and may not overlap.`;
  return [bad(`${path}.from`, message)];
}

/** Pairs of figures, of which the first cannot be above the second. */
function orderedFigures({ team, tokens }: AnyRules) {
  return [
    {
      fields: ['team.min', 'team.max'] as const,
      low: team.min,
      high: team.max,
      message: `The smallest team (${team.min}) cannot be larger than a captain's largest (${team.max}).`,
    },
    {
      fields: ['team.max', 'team.board_max'] as const,
      low: team.max,
      high: team.board_max,
      message: `A captain's largest team (${team.max}) cannot be larger than the board's (${team.board_max}).`,
    },
    {
      fields: ['tokens.start', 'tokens.cap'] as const,
      low: tokens.start,
      high: tokens.cap,
      message: `Nobody can start with more tokens (${tokens.start}) than they can hold (${tokens.cap}).`,
    },
  ];
}

/** All that is wrong with `rules`. Of two figures that disagree, it blames one that was changed. */
export function refuseRules(rules: AnyRules, saved: AnyRules): RuleRefusal[] {
  const before = orderedFigures(saved);
  const figures = orderedFigures(rules).flatMap(({ fields, low, high, message }, index) =>
    low > high ? bad(fields[high === before[index]?.high ? 0 : 1], message) : [],
  );
  const days = rules.tokens.grant_days;
  const twice = new Set(days).size < days.length;
  return [
    ...rules.slots.flatMap(refuseSlot),
    ...figures,
    ...(twice ? [bad('tokens.grant_days', 'A day of the month can be listed only once.')] : []),
  ];
}

/** A reservation that is still to come. */
export interface Coming extends Times {
  id: number;
  date: Day;
  user_id: number | null;
  amount: number;
  /** A team's is told apart by who made it. */
  kind: 'personal' | 'captain' | 'board' | 'standing';
}

function explainHours(rules: AnyRules, coming: Coming): string | null {
  const slots = slotsOn(rules, coming.date);
  if (slots.length === 0) return `There is no training on ${weekdayName(weekday(coming.date))}s.`;
  const { start, end } = hoursOf(coming) ?? WHOLE_DAY;
  const all = hoursOfAll(slots) ?? WHOLE_DAY;
  const takesAll = start === all.start && end === all.end;
  const isInside = slots
    .map((slot) => hoursOf(slot) ?? WHOLE_DAY)
    .some((slot) => slot.start <= start && end <= slot.end);
  return takesAll || isInside ? null : 'Its hours are not those of a slot.';
}

function explainSize({ team }: AnyRules, { kind, amount }: Coming): string | null {
  if (kind === 'personal' || kind === 'standing') return null;
  const max = kind === 'board' ? team.board_max : team.max;
  return refuseTeamSize(amount, team.min, max)?.message ?? null;
}

function explainDistance(rules: AnyRules, { kind, date }: Coming, today: Day): string | null {
  if (kind === 'board' || kind === 'standing') return null;
  const limit = kind === 'captain' ? captainDaysAhead(rules) : rules.personal.days_ahead;
  return daysBetween(today, date) > limit
    ? `It is more than ${counted(limit, 'day')} ahead.`
    : null;
}

/** `earlier` are those of the same holder that keep their place. */
function explainQuota({ personal }: AnyRules, coming: Coming, earlier: Coming[]): string | null {
  if (coming.kind === 'standing') return null;
  if (earlier.filter(({ date }) => date === coming.date).length >= personal.per_day) {
    return `A person can hold ${spelled(personal.per_day, 'reservation')} a day.`;
  }
  if (coming.kind !== 'personal' || personal.per_week === null) return null;
  const monday = mondayOf(coming.date);
  const thatWeek = earlier.filter(
    ({ kind, date }) => kind === 'personal' && date >= monday && date < addDays(monday, 7),
  );
  if (thatWeek.length < personal.per_week) return null;
  return `A person can hold ${spelled(personal.per_week, 'personal reservation')} a week.`;
}

/** Why `rules` would not allow a reservation, by its id. They are given in order of date. */
export function findMisfits(rules: AnyRules, all: Coming[], today: Day): Map<number, string> {
  const misfits = new Map<number, string>();
  const fitting = new Map<number | null, Coming[]>();
  for (const coming of all) {
    const earlier = fitting.get(coming.user_id) ?? [];
    const reason =
      explainHours(rules, coming) ??
      explainSize(rules, coming) ??
      explainDistance(rules, coming, today) ??
      explainQuota(rules, coming, earlier);
    if (reason) misfits.set(coming.id, reason);
    else if (coming.kind !== 'standing') fitting.set(coming.user_id, [...earlier, coming]);
  }
  return misfits;
}
