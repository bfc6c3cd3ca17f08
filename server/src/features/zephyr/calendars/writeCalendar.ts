import { addDays, type Day, instantAt } from '@guildhall/rules/common/calendar';
import { endDay } from '@guildhall/rules/zephyr/events';
import ical, { type ICalEventData } from 'ical-generator';
import { HOUR, SECOND } from '../../../core/clock';
import type { Context } from '../../../platform/plugin/context';
import type { ClubEvent } from '../events/tables';
import type { Booked } from '../reservations/findReservations';
import { whatWasBooked } from '../reservations/wording';

type Span = Pick<ICalEventData, 'start' | 'end' | 'allDay'>;

export interface CalendarContents {
  /** Left out for a file that is added to an existing calendar. */
  name?: string;
  events: ClubEvent[];
  reservations?: Booked[];
}

/** iCalendar text may hold no control character but a line break or a tab. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

function wholeDay(day: Day): Span {
  return { allDay: true, start: new Date(day), end: new Date(addDays(day, 1)) };
}

function spanOf(event: ClubEvent, timeZone: string): Span {
  if (!event.startTime) return wholeDay(event.date);
  const start = instantAt(event.date, event.startTime, timeZone);
  const end = event.endTime && instantAt(endDay(event), event.endTime, timeZone);
  // The hour that the clocks skip can put an end before its start.
  return end && end > start ? { start, end } : { start };
}

/** `origin` starts the links back to the site. */
export function writeCalendar(
  { settings }: Context,
  origin: string,
  { name, events, reservations = [] }: CalendarContents,
): string {
  const domain = new URL(settings.publicUrl).hostname;
  const calendar = ical({ prodId: { company: 'Guildhall', product: 'Zephyr' } });
  if (name) calendar.name(printable(name)).ttl(HOUR / SECOND);

  for (const event of events) {
    const url = `${origin}/zephyr/events/${event.id}`;
    calendar.createEvent({
      ...spanOf(event, settings.timeZone),
      id: `event-${event.id}@${domain}`,
      sequence: event.revision,
      stamp: event.updatedAt,
      summary: printable(event.title),
      location: printable(event.location),
      description: `${printable(event.description)}\n\n${url}`,
      url,
    });
  }
  for (const booked of reservations) {
    calendar.createEvent({
      ...wholeDay(booked.date),
      id: `reservation-${booked.id}@${domain}`,
      stamp: booked.createdAt,
      summary: printable(`Training: ${whatWasBooked(booked)}`),
      url: `${origin}/zephyr/reservations`,
    });
  }
  // The library leaves the last line open.
  return `${calendar.toString()}\r\n`;
}
