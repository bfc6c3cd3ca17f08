import { createReadStream, existsSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MEGABYTE } from '../../core/disk';
import { OperatorError } from '../../core/OperatorError';
import {
  type Ending,
  FORMAT_VERSION,
  type Header,
  type Heading,
  headerLine,
  markerLine,
} from './format';
import { sparingMemory } from './sparingMemory';

const LONGEST_MARKER = MEGABYTE;
const LONGEST_ROW = 100 * MEGABYTE;
/** A file may unpack to this much and 200 times its size. A real one unpacks to about ten times. */
const ALWAYS_PLAUSIBLE = 256 * MEGABYTE;
const GREATEST_RATIO = 200;

const NEWLINE = '\n'.charCodeAt(0);
const ROW_START = '['.charCodeAt(0);

/** Some of a row's line. Rows are never held whole, since one may be a file of megabytes. */
export interface RowPiece {
  bytes: Buffer;
  endsRow: boolean;
}

/** Gives rows in pieces, and every other line parsed. */
async function* unpack(file: string): AsyncGenerator<RowPiece | { json: unknown }> {
  const { size } = statSync(file);
  const chunks: AsyncIterable<Buffer> = pipeline(createReadStream(file), createGunzip(), () => {});
  let [unpacked, lines, lineLength, isRow] = [0, 0, 0, false];
  let marker: Buffer[] = [];

  for await (const chunk of chunks) {
    unpacked += chunk.length;
    for (let start = 0; start < chunk.length; ) {
      const bytes = chunk.subarray(start, chunk.indexOf(NEWLINE, start) + 1 || undefined);
      const endsLine = bytes.at(-1) === NEWLINE;
      start += bytes.length;
      if (lineLength === 0) isRow = bytes[0] === ROW_START;
      lineLength += bytes.length;
      // No two rows are the same, so each takes at least a byte of the file.
      if (
        lines > size ||
        lineLength > (isRow ? LONGEST_ROW : LONGEST_MARKER) ||
        unpacked > ALWAYS_PLAUSIBLE + GREATEST_RATIO * size
      ) {
        throw new OperatorError(
          `${file} unpacks to far more than a backup of its size does. Nothing was changed.`,
        );
      }

      if (isRow) yield { bytes, endsRow: endsLine };
      else marker.push(bytes);
      if (!endsLine) continue;
      if (!isRow) yield { json: JSON.parse(String(Buffer.concat(marker))) };
      [lines, lineLength, marker] = [lines + 1, 0, []];
    }
  }
  if (lineLength > 0) throw new Error('The last line is cut short.');
}

async function readHeader(file: string): Promise<Header> {
  for await (const first of unpack(file)) {
    const json = 'json' in first && first.json;
    const { version } = headerLine.pick({ format: true, version: true }).parse(json);
    if (version <= FORMAT_VERSION) return headerLine.parse(json);
    throw new OperatorError(
      `${file} is in backup format ${version}. Upgrade Guildhall to read it.`,
    );
  }
  throw new Error('The file is empty.');
}

type Part = Heading | RowPiece | Ending;

async function* readBody(file: string): AsyncGenerator<Part> {
  const parts = unpack(file);
  await parts.next();
  for await (const part of parts) yield 'json' in part ? markerLine.parse(part.json) : part;
}

/** A file that has been read to its end and found whole. */
export interface Backup {
  header: Header;
  rows: number;
  /** The number of rows in each table. */
  tables: Map<string, number>;
  /** The same in every backup of one club, and in no other's: the row of its signing key. */
  club: string | undefined;
  body(): AsyncGenerator<Part>;
}

async function verify(file: string): Promise<Backup> {
  const header = await readHeader(file);
  const tables = new Map<string, number>();
  let [table, secrets, rows] = ['', '', 0];
  let last: Part | undefined;
  for await (last of readBody(file)) {
    if ('table' in last) table = last.table;
    if (!table) throw new Error('A heading is missing.');
    if (!('bytes' in last)) continue;
    if (table === 'secrets' && secrets.length < LONGEST_MARKER) secrets += last.bytes;
    if (!last.endsRow) continue;
    rows++;
    tables.set(table, (tables.get(table) ?? 0) + 1);
  }
  if (!last || !('rows' in last) || last.rows !== rows) throw new Error('Rows are missing.');
  const club = secrets.split('\n').find((row) => row.startsWith('["signing-key"'));
  return { header, rows, tables, club, body: () => readBody(file) };
}

/** gzip's checksum catches altered bytes, and the row count in the last line catches lost ones. */
export async function readBackup(file: string): Promise<Backup> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  return sparingMemory(() => verify(file)).catch((error) => {
    if (error instanceof OperatorError || 'syscall' in error) throw error;
    throw new OperatorError(
      `${file} is damaged, or is not a Guildhall backup. Nothing was changed.`,
    );
  });
}
