import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface StoredNote {
  id: string;
  userId: string;
  author: string;
  text: string;
  /** The `Idempotency-Key` of the call that made it. */
  key?: string;
}

export interface Store {
  readonly notes: readonly StoredNote[];
  save(notes: StoredNote[]): void;
}

/** One JSON file, which suits one process and a few thousand rows. Past that, use a database. */
export function openStore(file: string): Store {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  let current: StoredNote[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  return {
    get notes() {
      return current;
    },
    // Without an await, no two calls interleave. With a rename, a crash leaves a whole file.
    save(notes) {
      writeFileSync(`${file}.new`, JSON.stringify(notes), { flush: true, mode: 0o600 });
      renameSync(`${file}.new`, file);
      current = notes;
    },
  };
}
