import { formatNumber } from '@guildhall/rules/common/counted';
import { cleanText, isInvisible } from '@guildhall/rules/common/text';
import { IMPORT_LIMITS } from '@guildhall/rules/zephyr/importing';
import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from '../../../core/decodeText';

/** By the letters of their headings, so that `End Time` and `end_time` are one. */
const COLUMNS = {
  title: 'title',
  date: 'date',
  startdate: 'date',
  enddate: 'end date',
  start: 'start',
  starttime: 'start',
  end: 'end',
  endtime: 'end',
  location: 'location',
  description: 'description',
  capacity: 'capacity',
  open: 'open',
  host: 'host',
} as const;

export type Column = (typeof COLUMNS)[keyof typeof COLUMNS];

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  row: number;
  /** Empty cells are left out. */
  cells: Partial<Record<Column, string>>;
  /** It has text to the right of the last heading. */
  spills: boolean;
}

export interface Sheet {
  rows: SheetRow[];
  ignoredColumns: string[];
}

/** Stops the reading of the whole file. */
export class BadSheet extends Error {
  constructor(
    readonly row: number,
    message: string,
  ) {
    super(message);
  }
}

const ZIP = Buffer.from('PK\x03\x04');

/** The separator is whichever stands beside the heading `title`. */
const BESIDE_TITLE =
  /(?:^|[,;\t|])[\s"]*title[^\S\t\r\n]*[*:]?"? *([,;\t|])|([,;\t|])[ "]*title\W*$/im;

function parseRecords(text: string): string[][] {
  const [, after, before] = BESIDE_TITLE.exec(text) ?? [];
  try {
    return parse(text.replace(/\r\n?/g, '\n'), {
      delimiter: after ?? before ?? ',',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: IMPORT_LIMITS.rows + 1,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BadSheet(
      Number(error.records) + 1,
      'A quotation mark opens here and is never closed.',
    );
  }
}

function columnOf(heading: string): Column | undefined {
  const letters = heading.toLowerCase().replace(/\P{L}/gu, '');
  return Object.entries(COLUMNS).find(([name]) => name === letters)?.[1];
}

function isHeader(record: string[]): boolean {
  const columns = record.map(columnOf);
  return columns.includes('title') && columns.includes('date');
}

function missingHeader(records: string[][]): BadSheet {
  const index = records.findIndex((record) => record.filter(columnOf).length > 0);
  const missing = records[index]?.map(columnOf).includes('title') ? 'date' : 'title';
  const message = `There is no column headed "${missing}". The file needs "title" and "date".`;
  return new BadSheet(Math.max(index, 0) + 1, message);
}

function readRecords(file: Buffer): string[][] {
  const text = decodeText(file);
  // Excel's and Numbers' own files are ZIP archives.
  if (file.subarray(0, 4).equals(ZIP) || text.includes('\0')) {
    throw new BadSheet(1, 'This is not a CSV file. In the spreadsheet, save or export it as CSV.');
  }
  const records = parseRecords(text).map((record) =>
    record.map((cell) => (isInvisible(cell) ? '' : cleanText(cell))),
  );
  if (records.length <= IMPORT_LIMITS.rows) return records;
  const message = `A file has ${formatNumber(IMPORT_LIMITS.rows)} rows at most, empty ones included.`;
  throw new BadSheet(records.length, message);
}

/** The rows under the header, wherever that stands. Empty rows and repeats of it are left out. */
export function readSheet(file: Buffer): Sheet {
  const records = readRecords(file);
  const top = records.findIndex(isHeader);
  const headings = records[top];
  if (!headings) throw missingHeader(records);

  const columns = headings.map(columnOf);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) throw new BadSheet(top + 1, `Two columns are headed "${twice}".`);

  const rows = records.flatMap((record, index): SheetRow[] => {
    const filled = columns.flatMap((column, at) =>
      column && record[at] ? [[column, record[at]]] : [],
    );
    if (index <= top || filled.length === 0 || isHeader(record)) return [];
    const spills = record.slice(headings.length).some(Boolean);
    return [{ row: index + 1, cells: Object.fromEntries(filled), spills }];
  });
  if (rows.length === 0) throw new BadSheet(top + 1, 'There are no events under the header.');
  const extra = rows[IMPORT_LIMITS.events];
  if (extra) throw new BadSheet(extra.row, `A file holds ${IMPORT_LIMITS.events} events at most.`);

  return { rows, ignoredColumns: headings.filter((heading) => heading && !columnOf(heading)) };
}
