import { createReadStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { OperatorError } from '../../core/OperatorError';
import { type BodyLine, bodyLine, FORMAT_VERSION, type Header, headerLine } from './format';

async function* jsonLines(file: string): AsyncGenerator<unknown> {
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  let unfinished = '';
  for await (const chunk of text) {
    const [first, ...others] = chunk.split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

/** A file that has been read to its end and found whole. */
export interface Backup {
  header: Header;
  rows: number;
  lines(): AsyncGenerator<BodyLine>;
}

async function verify(file: string): Promise<Backup> {
  let header: Header | undefined;
  let last: BodyLine | undefined;
  let rows = 0;
  for await (const line of jsonLines(file)) {
    if (header) {
      last = bodyLine.parse(line);
      if (Array.isArray(last)) rows++;
      continue;
    }
    const { version } = headerLine.pick({ format: true, version: true }).parse(line);
    if (version > FORMAT_VERSION) {
      throw new OperatorError(
        `${file} is in backup format ${version}. Upgrade Guildhall to read it.`,
      );
    }
    header = headerLine.parse(line);
  }
  if (!header || !last || !('rows' in last) || last.rows !== rows)
    throw new Error('Rows are missing.');

  async function* lines(): AsyncGenerator<BodyLine> {
    const all = jsonLines(file);
    await all.next();
    for await (const line of all) yield bodyLine.parse(line);
  }
  return { header, rows, lines };
}

/** gzip's checksum catches altered bytes, and the row count in the last line catches lost ones. */
export async function readBackup(file: string): Promise<Backup> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  return verify(file).catch((error) => {
    if (error instanceof OperatorError || 'syscall' in error) throw error;
    throw new OperatorError(
      `${file} is damaged, or is not a Guildhall backup. Nothing was changed.`,
    );
  });
}
