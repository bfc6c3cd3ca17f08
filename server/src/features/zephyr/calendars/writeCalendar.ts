import { setImmediate } from 'node:timers/promises';
import { addDays } from '@guildhall/rules/common/calendar';
import { spanOfSitting } from '@guildhall/rules/zephyr/hours';
import { plainDescription } from '@guildhall/rules/zephyr/markdown';
import { lastDay, spanOf, type Timing } from '@guildhall/rules/zephyr/span';
import ical, {
  escape as escapeText,
  foldLines,
  ICalEvent,
  type ICalEventData,
} from 'ical-generator';
import { HOUR, SECOND } from '../../../core/clock';
import type { Context } from '../../../platform/plugin/context';
import type { ClubEvent } from '../events/tables';
import type { Booked } from '../training/booked';
import { whatWasBooked } from '../training/booked';

export interface CalendarContents {
  /** Left out for a file that is added to an existing calendar. */
  name?: string;
  events: ClubEvent[];
  reservations?: Booked[];
}

const END = 'END:VCALENDAR';

/** A calendar must hold a component. This one shows nothing. */
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  '',
].join('\r\n');

/** iCalendar text may hold no control character but a line break or a tab. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

function timesOf(timing: Timing, timeZone: string): ICalEventData {
  if (timing.startTime) return spanOf(timing, timeZone);
  return { allDay: true, start: new Date(timing.date), end: new Date(addDays(lastDay(timing), 1)) };
}

function* entriesOf(
  { settings }: Context,
  origin: string,
  { events, reservations = [] }: CalendarContents,
): Generator<ICalEventData> {
  const domain = new URL(settings.publicUrl).hostname;
  for (const event of events) {
    const url = `${origin}/zephyr/events/${event.id}`;
    yield {
      ...timesOf(event, settings.timeZone),
      id: `event-${event.id}@${domain}`,
      sequence: event.revision,
      stamp: event.updatedAt,
      summary: printable(event.title),
      location: printable(event.location),
      description: `${printable(plainDescription(event))}\n\n${url}`,
      url,
    };
  }
  for (const booked of reservations) {
    yield {
      ...(booked.hours
        ? spanOfSitting(booked, settings.timeZone)
        : timesOf(booked, settings.timeZone)),
      id: `reservation-${booked.id}@${domain}`,
      stamp: booked.createdAt,
      summary: printable(`${booked.teamName ?? 'Training'}: ${whatWasBooked(booked)}`),
      url: `${origin}/zephyr/reservations`,
    };
  }
}

/** `origin` starts the links back to the site. Other requests get a turn after each entry. */
export async function writeCalendar(
  context: Context,
  origin: string,
  contents: CalendarContents,
): Promise<string> {
  const calendar = ical({ prodId: { company: 'Guildhall', product: 'Zephyr' } });
  // The library escapes an entry's texts, but not the calendar's name.
  if (contents.name) calendar.name(escapeText(printable(contents.name), false)).ttl(HOUR / SECOND);

  let entries = '';
  for (const entry of entriesOf(context, origin, contents)) {
    entries += foldLines(new ICalEvent(entry, calendar).toString());
    await setImmediate();
  }
  return `${calendar.toString().slice(0, -END.length)}${entries || UTC_ZONE}${END}\r\n`;
}
