import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { MINUTE, SECOND } from '../clock';
import { OperatorError } from '../OperatorError';

export class FolderInUse extends OperatorError {
  constructor(folder: string, owner: Owner | null) {
    const who = owner ? ` (process ${owner.pid} on ${owner.host})` : '';
    super(
      `Another Guildhall${who} is using the data folder ${folder}. ` +
        'Stop it first, or set GUILDHALL_DATA_DIR to another folder.',
    );
  }
}

interface Owner {
  pid: number;
  host: string;
  since: number;
}

const heldHere = new Set<string>();

async function readOwner(file: string): Promise<Owner | null> {
  try {
    return JSON.parse(await readFile(file, 'utf8'));
  } catch {
    return null;
  }
}

function isRunning(owner: Owner, folder: string): boolean {
  // Process ids are reused after a reboot, and by a restarted container.
  if (owner.since < Date.now() - uptime() * SECOND) return false;
  if (owner.pid === process.pid) return heldHere.has(folder);
  try {
    return process.kill(owner.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Two processes on one embedded database lose data silently. The lock of a dead owner on this
 * machine is taken over at once; that of another machine, a minute after its last heartbeat.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = join(folder, 'owner.json');
  const lockfilePath = join(folder, 'database.lock');
  const endTurn = await lockfile.lock(ownerFile, {
    realpath: false,
    stale: 5 * SECOND,
    retries: { retries: 60, minTimeout: 100, maxTimeout: 200 },
  });
  try {
    const owner = await readOwner(ownerFile);
    if (owner?.host === hostname() && isRunning(owner, folder)) {
      throw new FolderInUse(folder, owner);
    }
    if (!owner || owner.host === hostname()) {
      await rm(lockfilePath, { recursive: true, force: true });
    }
    const release = await lockfile
      .lock(folder, { lockfilePath, realpath: false, stale: MINUTE, update: 10 * SECOND })
      .catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ELOCKED' ? new FolderInUse(folder, owner) : error;
      });
    const self: Owner = { pid: process.pid, host: hostname(), since: Date.now() };
    await writeFile(ownerFile, JSON.stringify(self));
    heldHere.add(folder);
    return async () => {
      heldHere.delete(folder);
      await release();
      await rm(ownerFile, { force: true });
    };
  } finally {
    await endTurn();
  }
}
