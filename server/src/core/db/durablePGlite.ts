import { fsyncSync } from 'node:fs';
import { type Extension, PGlite, protocol } from '@electric-sql/pglite';
import { freeBytes } from '../disk';
import { DATABASE_WAIT_MS, DISK_RESERVE } from './connection';
import { DatabaseBusy } from './databaseError';

const START_PARAMETERS = [
  // `-F` turns syncing off, and PGlite's `fdatasync` does nothing.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...[
    'wal_sync_method=fsync',
    'min_wal_size=32MB',
    'max_wal_size=64MB',
    'log_min_messages=fatal',
    'log_line_prefix=',
  ].flatMap((setting) => ['-c', setting]),
];

interface EmscriptenModule {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
    tryFSOperation(operation: () => void): void;
  };
  FS: { isDir(mode: number): boolean };
}

function addFsync({ NODEFS, FS }: EmscriptenModule): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    const isImpossible = process.platform === 'win32' && FS.isDir(node.mode);
    if (!isImpossible) NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

/** PGlite's files have no `fsync`. It is added before PostgreSQL starts, since recovery syncs too. */
const realSync: Extension = {
  name: 'real-sync',
  setup: async (_client, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] },
  }),
};

/**
 * Where PostgreSQL would crash and recover, PGlite spins for ever and not even a signal gets through.
 * Everything answered is on the disk, so the way out is PostgreSQL's own: end, and recover at the start.
 */
function exitIfFatal(line: string): boolean {
  if (!/^(PANIC|FATAL): /.test(line)) return false;
  console.error(`The embedded database had to stop. Mend the cause and start again.\n${line}`);
  process.exit(1);
}

/** PGlite on a folder, with each commit on the disk before it is answered. */
export class DurablePGlite extends PGlite {
  #isReadOnly = false;

  constructor(private readonly folder: string) {
    super(folder, {
      startParams: START_PARAMETERS,
      extensions: { realSync },
      onStderr: exitIfFatal,
    });
  }

  isShortOfSpace(): boolean {
    return freeBytes(this.folder) < DISK_RESERVE;
  }

  /** Every query and transaction waits here for the one connection. */
  override _runExclusiveTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let hasGivenUp = false;
      const deadline = setTimeout(() => {
        hasGivenUp = true;
        reject(new DatabaseBusy());
      }, DATABASE_WAIT_MS);

      const takeTurn = async (): Promise<void> => {
        clearTimeout(deadline);
        if (hasGivenUp) return;
        await this.#followDisk();
        resolve(await work());
      };
      super._runExclusiveTransaction(takeTurn).catch(reject);
    });
  }

  /** Running out of space in the middle of a write is fatal, so writes stop short of that. */
  async #followDisk(): Promise<void> {
    const isShort = this.isShortOfSpace();
    if (isShort === this.#isReadOnly) return;
    await this.execProtocol(
      protocol.serialize.query(`set default_transaction_read_only = ${isShort}`),
    );
    this.#isReadOnly = isShort;
  }
}
