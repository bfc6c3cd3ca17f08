import type { Refusal, Roles } from './access';
import { type Day, formatDay } from './calendar';
import { isolate } from './text';

export const REASON_MAX_LENGTH = 500;
export const REPORTS_PER_DAY = 10;

/** Lowest first. Captains, and people with no role, count as members. */
const RANKS = ['member', 'moderator', 'board', 'admin'] as const;

export type Rank = (typeof RANKS)[number];

export interface Ranked {
  id: number;
  rank: Rank;
}

export function ranked(person: Roles & { id: number }): Ranked {
  const { id, isAdmin, isBoard, isMod } = person;
  if (isAdmin) return { id, rank: 'admin' };
  if (isBoard) return { id, rank: 'board' };
  return { id, rank: isMod ? 'moderator' : 'member' };
}

export function refuseMeasure(actor: Ranked, subject: Ranked): Refusal<'forbidden'> | null {
  if (RANKS.indexOf(actor.rank) > RANKS.indexOf(subject.rank)) return null;
  const message =
    actor.id === subject.id
      ? 'You cannot moderate yourself.'
      : 'You cannot act on someone of the same or a higher rank.';
  return { code: 'forbidden', message };
}

/** Nobody outranks an admin, so the board and other admins read such reports and can close them. */
export function handlesReportsAbout(reader: Ranked, subject: Ranked): boolean {
  if (subject.rank !== 'admin') return refuseMeasure(reader, subject) === null;
  return reader.id !== subject.id && (reader.rank === 'board' || reader.rank === 'admin');
}

/** Follows the word "suspended". */
export function suspensionTerm(until: Day | null): string {
  if (!until) return 'until further notice';
  return `through ${formatDay(until, { day: 'numeric', month: 'long', year: 'numeric' })}`;
}

export function refuseLastDay(until: Day | null, today: Day): Refusal<'in_the_past'> | null {
  if (!until || until >= today) return null;
  return { code: 'in_the_past', message: 'The last day of a suspension cannot be in the past.' };
}

export function explainSuspension({
  reason,
  until,
}: {
  reason: string;
  until: Day | null;
}): string {
  return `Your account is suspended ${suspensionTerm(until)}. Reason: ${isolate(reason)}`;
}
