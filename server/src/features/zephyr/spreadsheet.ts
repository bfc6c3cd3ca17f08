import { fromDate, toCalendarDateTime } from '@internationalized/date';
import { stringify } from 'csv-stringify/sync';

/** CSV in which no cell runs as a formula. Without the byte order mark, Excel misreads accents. */
export function writeRows(rows: (string | number | null)[][], { startsFile = false } = {}): string {
  return stringify(rows, {
    bom: startsFile,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}

/** `2026-10-19 10:00` on the club's clocks, which spreadsheets read as a date and time. */
export function clubTime(instant: Date, timeZone: string): string {
  return toCalendarDateTime(fromDate(instant, timeZone)).toString().slice(0, 16).replace('T', ' ');
}
