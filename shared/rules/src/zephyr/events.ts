import { hasClubRole, type Refusal, type Roles } from '../common/access';
import { addDays, type Day, daysBetween } from '../common/calendar';
import { isWebAddress } from '../common/links';

export const EVENT_XP = 100;
const MAX_WEEKLY_EVENTS = 53;
export const EVENT_LIMITS = {
  title: 100,
  description: 4000,
  location: 200,
  formLink: 2000,
  capacity: 10_000,
};

/** What the event form holds. Times are `hh:mm` on the club's clocks. */
export interface EventPlan {
  date: Day;
  formLink?: string | null;
  startTime?: string | null;
  endTime?: string | null;
  repeatUntil?: Day | null;
}

/** A refusal that belongs under one field of the form. */
export interface PlanRefusal extends Refusal {
  field: keyof EventPlan;
}

export function hasPassed(date: Day, today: Day): boolean {
  return date < today;
}

/** `roles` is null for a visitor. */
export function isOpenTo(event: { isOpenEvent: boolean }, roles: Roles | null): boolean {
  return event.isOpenEvent || (roles !== null && hasClubRole(roles));
}

export function isFull(event: { capacity?: number | null; attendeesCount: number }): boolean {
  return event.attendeesCount >= (event.capacity ?? Number.POSITIVE_INFINITY);
}

/** A full event refuses nobody: joining it takes a place on the waitlist. */
export function refuseJoin(
  event: { date: Day; isOpenEvent: boolean },
  roles: Roles | null,
  today: Day,
): Refusal<'event_passed' | 'event_closed'> | null {
  if (hasPassed(event.date, today)) {
    return { code: 'event_passed', message: 'This event has passed, so it cannot be joined.' };
  }
  if (isOpenTo(event, roles)) return null;
  return { code: 'event_closed', message: 'This event is closed. Only members can join.' };
}

export function refuseLeave(event: { date: Day }, today: Day): Refusal<'event_passed'> | null {
  if (!hasPassed(event.date, today)) return null;
  return { code: 'event_passed', message: 'This event has passed, so it cannot be left.' };
}

export function refuseConfirm(
  event: { date: Day },
  today: Day,
): Refusal<'event_not_passed'> | null {
  if (hasPassed(event.date, today)) return null;
  return { code: 'event_not_passed', message: 'An event can be confirmed once its day is over.' };
}

/** The event's date, and the same weekday up to and including `repeatUntil`. */
export function weeklyDates({ date, repeatUntil }: EventPlan): Day[] {
  const length = Math.floor(daysBetween(date, repeatUntil || date) / 7) + 1;
  return Array.from({ length }, (_, week) => addDays(date, week * 7));
}

/** An end time before the start time means that the event runs past midnight. */
export function endDay({ date, startTime, endTime }: EventPlan): Day {
  return startTime && endTime && endTime < startTime ? addDays(date, 1) : date;
}

/** `19:00–22:00`, `19:00`, or null for an event without times. */
export function formatTimes({ startTime, endTime }: Omit<EventPlan, 'date'>): string | null {
  if (!startTime) return null;
  return endTime ? `${startTime}–${endTime}` : startTime;
}

export function refusePlan(plan: EventPlan): PlanRefusal | null {
  if (plan.formLink && !isWebAddress(plan.formLink)) {
    const message = 'The form link must be a web address that starts with http:// or https://.';
    return { field: 'formLink', code: 'bad_form_link', message };
  }
  if (plan.endTime && !plan.startTime) {
    return { field: 'startTime', code: 'bad_times', message: 'An end time needs a start time.' };
  }
  if (plan.endTime && plan.endTime === plan.startTime) {
    const message = 'The end time must differ from the start time.';
    return { field: 'endTime', code: 'bad_times', message };
  }
  return plan.repeatUntil ? refuseRepeat(daysBetween(plan.date, plan.repeatUntil)) : null;
}

function refuseRepeat(days: number): PlanRefusal | null {
  if (days >= 0 && days < MAX_WEEKLY_EVENTS * 7) return null;
  const message =
    days < 0 ? 'Repeats cannot end before the first date.' : 'An event repeats for a year at most.';
  return { field: 'repeatUntil', code: 'bad_repeat', message };
}
