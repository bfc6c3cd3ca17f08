import { formatNumber } from '@guildhall/rules/common/counted';
import { textLength, truncate } from '@guildhall/rules/common/text';
import { EVENT_LIMITS, refusePlan } from '@guildhall/rules/zephyr/events';
import { type DateOrder, UNKNOWN_LOCATION } from '@guildhall/rules/zephyr/importing';
import type { Schemas } from '../../../platform/plugin/handlers';
import {
  EitherWay,
  readCapacity,
  readDay,
  readTime,
  readYesOrNo,
  splitOffTime,
  Unreadable,
} from './cells';
import { BadSheet, type Column, readSheet, type SheetRow } from './sheet';

type Problem = Schemas['ImportProblem'];

export type PlannedEvent = Omit<Schemas['ImportedEvent'], 'duplicate' | 'id'>;

export interface Term {
  /** The rows that have no problem. */
  events: PlannedEvent[];
  problems: Problem[];
  ignoredColumns: string[];
}

/** How much of a cell a message quotes. */
const QUOTED = 40;
/** No date, time or number is written longer, and the patterns stay quick. */
const LONGEST_VALUE = 60;
/** Control characters, and the mark of one that could not be decoded. */
const NOT_TEXT = /[^\P{Cc}\s]|\ufffd/u;

function upTo(limit: number): (cell: string) => string {
  return (cell) => {
    if (NOT_TEXT.test(cell)) throw new Unreadable('holds a character that is not text.');
    if (textLength(cell) <= limit) return cell;
    throw new Unreadable(`is longer than ${formatNumber(limit)} characters.`);
  };
}

function oneLine(limit: number): (cell: string) => string {
  return (cell) => upTo(limit)(cell.replace(/\s+/g, ' '));
}

function readEvent({ row, cells, spills }: SheetRow, order?: DateOrder): PlannedEvent | Problem[] {
  const problems: Problem[] = [];

  function read<Value>(column: Column, reader: (cell: string) => Value): Value | null {
    const cell = cells[column];
    if (cell === undefined) return null;
    try {
      return reader(cell);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const message = `The ${column} "${truncate(cell, QUOTED)}" ${error.message}`;
      problems.push({ row, message, ...(error instanceof EitherWay && { needs: 'date_order' }) });
      return null;
    }
  }

  const short = upTo(LONGEST_VALUE);
  const time = (cell: string): string => readTime(short(cell));
  function dayAndTime(cell: string): { day: string; time: string | null } {
    const [day, clock] = splitOffTime(short(cell));
    const at = clock && readTime(clock);
    // A spreadsheet gives a plain date the time of midnight.
    return { day: readDay(day, order), time: at && at !== '00:00' ? at : null };
  }

  const title = read('title', oneLine(EVENT_LIMITS.title));
  const first = read('date', dayAndTime);
  const last = read('end date', dayAndTime);
  const rest = {
    endDate: last?.day === first?.day ? null : (last?.day ?? null),
    startTime: read('start', time) ?? first?.time ?? null,
    endTime: read('end', time) ?? last?.time ?? null,
    location: read('location', oneLine(EVENT_LIMITS.location)) ?? UNKNOWN_LOCATION,
    description: read('description', upTo(EVENT_LIMITS.description)) ?? '',
    host: read('host', oneLine(EVENT_LIMITS.host)),
    capacity: read('capacity', (cell) => readCapacity(short(cell))),
    isOpenEvent: read('open', readYesOrNo) ?? false,
  };

  if (!cells.title) problems.push({ row, message: 'The title is missing.' });
  if (!cells.date) problems.push({ row, message: 'The date is missing.' });
  if (spills) {
    const message = 'This row has more cells than the header. Put text with commas in quotes.';
    problems.unshift({ row, message });
  }
  if (!title || !first || problems.length > 0) return problems;

  const event = { row, title, date: first.day, ...rest };
  const refusal = refusePlan(event);
  return refusal ? [{ row, message: refusal.message }] : event;
}

/** The events of a spreadsheet, and every problem in it at its row. */
export function readTerm(file: Buffer, order?: DateOrder): Term {
  try {
    const { rows, ignoredColumns } = readSheet(file);
    const read = rows.map((row) => readEvent(row, order));
    return {
      events: read.flatMap((result) => (Array.isArray(result) ? [] : result)),
      problems: read.flatMap((result) => (Array.isArray(result) ? result : [])),
      ignoredColumns,
    };
  } catch (error) {
    if (!(error instanceof BadSheet)) throw error;
    const { row, message } = error;
    return { events: [], problems: [{ row, message }], ignoredColumns: [] };
  }
}
