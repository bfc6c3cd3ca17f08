import { fromDate, toCalendarDateTime } from '@internationalized/date';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

export type Row = (string | number | null)[];

export type Separator = 'comma' | 'semicolon';

interface Dialect {
  startsFile?: boolean;
  separator?: Separator;
}

/** CSV in which no cell runs as a formula. Without the byte order mark, Excel misreads accents. */
export function writeRows(rows: Row[], { startsFile = false, separator }: Dialect = {}): string {
  return stringify(rows, {
    bom: startsFile,
    delimiter: separator === 'semicolon' ? ';' : ',',
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}

export function offerDownload(reply: FastifyReply, name: string): void {
  reply.header('content-disposition', `attachment; filename="${name}.csv"`);
  reply.type('text/csv; charset=utf-8');
}

/** Makes the answer a file to download, and gives its body. */
export function offerSheet(
  reply: FastifyReply,
  name: string,
  rows: Row[],
  separator?: Separator,
): string {
  offerDownload(reply, name);
  return writeRows(rows, { startsFile: true, separator });
}

/** `2026-10-19 10:00` on the club's clocks, which spreadsheets read as a date and time. */
export function clubTime(instant: Date, timeZone: string): string {
  return toCalendarDateTime(fromDate(instant, timeZone)).toString().slice(0, 16).replace('T', ' ');
}
