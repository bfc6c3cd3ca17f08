import { dateFormat } from './dateFormat';

/** ` Amsterdam time`, or nothing where this device's clock shows the same at that instant. */
export function zoneNote(instant: Date, timeZone: string): string {
  const style = { dateStyle: 'short', timeStyle: 'short' } as const;
  const atTheClub = dateFormat({ ...style, timeZone }).format(instant);
  if (dateFormat(style).format(instant) === atTheClub) return '';
  return ` ${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`;
}

/** For a page: an instant as the club's clocks show it. A time of day gets its zone's note. */
export function formatInstant(
  given: string | Date,
  timeZone: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  const instant = new Date(given);
  const note = style.timeStyle || style.hour ? zoneNote(instant, timeZone) : '';
  return dateFormat({ ...style, timeZone }).format(instant) + note;
}
