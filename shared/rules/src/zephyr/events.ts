import { hasClubRole, type Refusal, type Roles } from '../common/access';
import { addDays, type Day, dayAt, daysBetween } from '../common/calendar';
import { isWebAddress } from '../common/links';
import { hasPassed, isSeveralDays, type Moment, type Timing } from './span';

export const EVENT_XP = 100;
export const AGENDA_PAGE_SIZE = 20;
/** As much of a description as a list shows. */
export const SUMMARY_LENGTH = 300;
const MAX_WEEKLY_EVENTS = 53;
export const EVENT_LIMITS = {
  title: 100,
  description: 4000,
  location: 200,
  formLink: 2000,
  capacity: 10_000,
  host: 100,
  days: 31,
  message: 2000,
  messages: 50,
};

/** What the event form holds. */
export interface EventPlan extends Timing {
  formLink?: string | null;
  repeatUntil?: Day | null;
}

/** A refusal that belongs under one field of the form. */
export interface PlanRefusal extends Refusal {
  field: keyof EventPlan;
}

/** Who will be where, and when, stays among the people in the club's Discord server. */
export function seesNames(roles: Roles | null): boolean {
  return roles !== null && (roles.inGuild || roles.isAdmin || hasClubRole(roles));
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
  event: Timing & { isOpenEvent: boolean },
  roles: Roles | null,
  moment: Moment,
): Refusal<'event_passed' | 'event_closed'> | null {
  if (hasPassed(event, moment)) {
    return { code: 'event_passed', message: 'This event has passed, so it cannot be joined.' };
  }
  if (isOpenTo(event, roles)) return null;
  return { code: 'event_closed', message: 'This event is closed. Only members can join.' };
}

export function refuseLeave(event: Timing, moment: Moment): Refusal<'event_passed'> | null {
  if (!hasPassed(event, moment)) return null;
  return { code: 'event_passed', message: 'This event has passed, so it cannot be left.' };
}

export function refuseConfirm(event: Timing, moment: Moment): Refusal<'event_not_passed'> | null {
  if (hasPassed(event, moment)) return null;
  return { code: 'event_not_passed', message: 'An event can be confirmed once it has ended.' };
}

/** The door opens on the first day, before the start time too. */
export function refuseCheckIn(event: Timing, moment: Moment): Refusal<'event_not_started'> | null {
  if (dayAt(moment.now, moment.timeZone) >= event.date) return null;
  return { code: 'event_not_started', message: 'Check-in opens on the day of the event.' };
}

/** The event's date, and the same weekday up to and including `repeatUntil`. */
export function weeklyDates({ date, repeatUntil }: EventPlan): Day[] {
  const length = Math.floor(daysBetween(date, repeatUntil || date) / 7) + 1;
  return Array.from({ length }, (_, week) => addDays(date, week * 7));
}

/** People leave the scheme out of an address, as a browser lets them. Null for no link. */
export function formLinkOf(typed: string | null | undefined): string | null {
  const text = typed?.trim();
  if (!text) return null;
  return /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]|$)/u.test(text)
    ? `https://${text}`
    : text;
}

export function refusePlan(plan: EventPlan): PlanRefusal | null {
  const formLink = formLinkOf(plan.formLink);
  if (formLink && !isWebAddress(formLink)) {
    const message = 'The form link must be a web address, such as forms.example.org/lan.';
    return { field: 'formLink', code: 'bad_form_link', message };
  }
  if (plan.endTime && !plan.startTime) {
    return { field: 'startTime', code: 'bad_times', message: 'An end time needs a start time.' };
  }
  const days = daysBetween(plan.date, plan.endDate || plan.date) + 1;
  if (days < 1 || days > EVENT_LIMITS.days) {
    const message =
      days < 1
        ? 'The last day cannot be before the first.'
        : `An event lasts ${EVENT_LIMITS.days} days at most.`;
    return { field: 'endDate', code: 'bad_days', message };
  }
  if (plan.endTime && plan.endTime === plan.startTime && !isSeveralDays(plan)) {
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
