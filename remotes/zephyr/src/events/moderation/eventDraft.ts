import { isDay } from '@guildhall/rules/common/calendar';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import { EVENT_LIMITS, refusePlan } from '@guildhall/rules/zephyr/events';
import type { ClubEvent, NewEvent } from '../../api/types';

/** The form's fields, as they are typed. */
export interface EventDraft {
  title: string;
  description: string;
  date: string;
  location: string;
  formLink: string;
  isOpen: boolean;
  startTime: string;
  endTime: string;
  capacity: string;
  /** Null while the event does not repeat. */
  repeatUntil: string | null;
}

export type DraftErrors = Partial<Record<keyof EventDraft, string>>;

export function draftOf(event: ClubEvent | undefined): EventDraft {
  return {
    title: event?.title ?? '',
    description: event?.description ?? '',
    date: event?.date ?? '',
    location: event?.location ?? '',
    formLink: event?.formLink ?? '',
    isOpen: event?.isOpenEvent ?? false,
    startTime: event?.startTime ?? '',
    endTime: event?.endTime ?? '',
    capacity: event?.capacity?.toString() ?? '',
    repeatUntil: null,
  };
}

export function checkDraft(draft: EventDraft): DraftErrors {
  const refusal = refusePlan({ ...draft, formLink: cleanText(draft.formLink) });
  const errors: DraftErrors = refusal ? { [refusal.field]: refusal.message } : {};

  for (const field of ['title', 'description', 'location', 'formLink'] as const) {
    const length = textLength(cleanText(draft[field]));
    if (length === 0 && field !== 'formLink') errors[field] = `Enter a ${field}.`;
    if (length > EVENT_LIMITS[field])
      errors[field] = `Use at most ${EVENT_LIMITS[field]} characters.`;
  }
  if (!isDay(draft.date)) errors.date = 'Pick a date.';
  if (draft.repeatUntil !== null && !isDay(draft.repeatUntil)) {
    errors.repeatUntil = 'Pick the last date.';
  }
  if (draft.capacity.trim() && !isCapacity(Number(draft.capacity))) {
    errors.capacity = `Enter a whole number from 1 to ${EVENT_LIMITS.capacity}.`;
  }
  return errors;
}

/** What creating and editing both send. Times and capacity go only to a server that knows them. */
export function eventBodyOf(draft: EventDraft, withPlanning: boolean): NewEvent {
  const { title, description, date, location, formLink } = draft;
  const core = { title, description, date, location, formLink };
  if (!withPlanning) return core;
  return {
    ...core,
    startTime: draft.startTime || null,
    endTime: draft.endTime || null,
    capacity: Number(draft.capacity) || null,
  };
}

function isCapacity(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= EVENT_LIMITS.capacity;
}
