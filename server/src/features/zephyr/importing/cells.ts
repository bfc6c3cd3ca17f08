import { type Day, formatDay, isDay } from '@guildhall/rules/common/calendar';
import { formatNumber } from '@guildhall/rules/common/counted';
import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import type { DateOrder } from '@guildhall/rules/zephyr/importing';

// Dates, times, numbers and answers, as spreadsheets write them in their many locales.

/** Its message ends a sentence that starts with the column and the cell: `The date "x" …`. */
export class Unreadable extends Error {}

export class EitherWay extends Unreadable {}

const LOCALES = ['en', 'nl', 'de', 'fr', 'es', 'it', 'pt', 'da', 'nb', 'sv', 'pl'];

/** Lower case, without accents, and with the special spaces of Apple's and Google's formats plain. */
function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').toLowerCase();
}

/** Each month's names as they stand in a date, in full and cut short. */
function listMonthNames(): string[][] {
  const formats = LOCALES.flatMap((locale) => [
    new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long' }),
    new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' }),
  ]);
  return Array.from({ length: 12 }, (_, month) =>
    formats
      .flatMap((format) => format.formatToParts(new Date(2000, month, 15)))
      .flatMap(({ type, value }) => (type === 'month' ? plain(value) : [])),
  );
}

let monthNames: string[][] | undefined;

/** The one month whose name starts so. */
function monthNamed(word: string): number | undefined {
  monthNames ??= listMonthNames();
  const [month, other] = monthNames.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return other ? undefined : month;
}

function dayOf(year: string, month: string | number | undefined, day: string): Day | undefined {
  const pad = (number: unknown): string => String(number).padStart(2, '0');
  const date = `${year.padStart(4, '20')}-${pad(month)}-${pad(day)}`;
  return isDay(date) ? date : undefined;
}

function chooseReading(readings: Record<DateOrder, Day | undefined>, order?: DateOrder): Day {
  const { dmy, mdy } = readings;
  const chosen = order ? readings[order] : (dmy ?? mdy);
  if (!order && dmy && mdy && dmy !== mdy) {
    const [one, other] = [dmy, mdy].map((day) => formatDay(day, { day: 'numeric', month: 'long' }));
    throw new EitherWay(
      `could be ${one} or ${other}. Say whether the day or the month comes first.`,
    );
  }
  if (chosen || !(dmy ?? mdy)) return real(chosen);
  throw new Unreadable(`does not have its ${order === 'dmy' ? 'day' : 'month'} first.`);
}

function real(day: Day | undefined): Day {
  if (day) return day;
  throw new Unreadable('is no day of the calendar.');
}

const WEEKDAY = String.raw`(?:[a-z-]+\.?,? )?`;
const GAP = String.raw`(?:\.? de |[-/., ]{1,2})`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th|er)?`;
const MONTH = '([a-z]{3,})';
const YEAR = String.raw`(\d{4}|\d\d)`;
const written = (...parts: string[]): RegExp => new RegExp(`^${WEEKDAY}${parts.join(GAP)}\\.?$`);

const YEAR_FIRST = written(String.raw`(\d{4})`, DAY, DAY);
const IN_FIGURES = written(DAY, DAY, YEAR);
const DAY_FIRST = written(DAY, MONTH, YEAR);
const MONTH_FIRST = written(MONTH, DAY, YEAR);
const NO_YEAR = [written(DAY, MONTH), written(MONTH, DAY), written(DAY, DAY)];

export function readDay(cell: string, order?: DateOrder): Day {
  const text = plain(cell).replace(/^(2\d{3})(\d\d)(\d\d)$/, '$1-$2-$3');
  const form = [YEAR_FIRST, IN_FIGURES, DAY_FIRST, MONTH_FIRST].find((one) => one.test(text));
  const [, a = '', b = '', c = ''] = form?.exec(text) ?? [];
  if (form === YEAR_FIRST) return real(dayOf(a, b, c));
  if (form === IN_FIGURES)
    return chooseReading({ dmy: dayOf(c, b, a), mdy: dayOf(c, a, b) }, order);
  if (form === DAY_FIRST && monthNamed(b)) return real(dayOf(c, monthNamed(b), a));
  if (form === MONTH_FIRST && monthNamed(a)) return real(dayOf(c, monthNamed(a), b));

  if (NO_YEAR.some((one) => one.test(text))) throw new Unreadable('has no year.');
  if (/^\d{5}$/.test(text)) throw new Unreadable('is a number. Format its column as dates.');
  throw new Unreadable('cannot be read. Write it like 2027-01-31.');
}

/** A spreadsheet's date may carry a time of day: `31/01/2027 19:30` gives both parts. */
export function splitOffTime(cell: string): [day: string, time?: string] {
  const [, day, time] = /^(.*?\d)(?:T|,?\s+(?:at\s+)?)(\d{1,2}:\d\d.*)$/.exec(cell) ?? [];
  return day ? [day, time] : [cell];
}

const TIME =
  /^(\d{1,2})(?:[:.hu](\d\d)(?:[:.]\d\d(?:[.,]\d+)?)?)? ?(?:([ap])\.? ?m\.?|(h|u|uur|uhr))?$/;

/** `hh:mm`. A bare `7` is refused, since it may be morning or evening. */
export function readTime(cell: string): string {
  const [, hours, minutes, half, unit] = TIME.exec(plain(cell)) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, '0')}:${minutes ?? '00'}`;
  const isOnClock = /^([01]\d|2[0-3]):[0-5]\d|^24:00/.test(time) && !(half && Number(hours) > 12);
  if ((minutes ?? half ?? unit) && isOnClock) return time.replace('24:', '00:');
  throw new Unreadable('cannot be read. Write it like 19:30 or 7:30 PM.');
}

export function readCapacity(cell: string): number | null {
  if (/^(-|n\/a|none|unlimited)$/i.test(cell)) return null;
  const digits = plain(cell)
    .replace(/^(\d+)[,. '’](\d{3})(?!\d)/, '$1$2')
    .replace(/[.,]00?$/, '');
  const places = /^\d+((\.\d+)?e\+\d+)?$/.test(digits) ? Number(digits) : 0;
  if (Number.isInteger(places) && places >= 1 && places <= EVENT_LIMITS.capacity) return places;
  const most = formatNumber(EVENT_LIMITS.capacity);
  throw new Unreadable(`must be a whole number from 1 to ${most}, or empty for no limit.`);
}

// With the words for TRUE and FALSE that a spreadsheet saves in its user's language.
const YES = /^(yes|y|true|1|x|open|ja|oui|si|sim|waar|wahr|vrai|verdadero|vero|verdadeiro)$/;
const NO = /^(no|n|false|0|closed|nee|nein|non|nao|nej|onwaar|falsch|faux|falso)$/;

export function readYesOrNo(cell: string): boolean {
  const word = plain(cell);
  if (YES.test(word) || NO.test(word)) return YES.test(word);
  throw new Unreadable('must be yes or no.');
}
