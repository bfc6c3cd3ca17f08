import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { MediaFile } from './catalogue';
import { download, HostFailure } from './download';

const AT_ONCE = 6;
const HOST_FAILURES_BEFORE_STOPPING = 12;

export interface Tally {
  fetched: number;
  kept: number;
  unavailable: number;
  failures: { source: string; reason: string }[];
  /** Set when the host kept failing, and the remaining files were not asked for. */
  stopped: boolean;
}

interface FetchOptions {
  baseUrl: string;
  /** Ask again for files that the host did not have last time. */
  recheck: boolean;
  onProgress: (done: number) => void;
}

type Outcome = 'fetched' | 'kept' | 'unavailable';

async function fetchOne(file: MediaFile, { baseUrl, recheck }: FetchOptions): Promise<Outcome> {
  const marker = `${file.target}.unavailable`;
  if (existsSync(file.target)) return 'kept';
  if (!recheck && existsSync(marker)) return 'unavailable';

  const bytes = await download(baseUrl.replace(/\/$/, '') + file.source, file.maxBytes);
  const content = bytes && (await file.convert(bytes));
  await mkdir(dirname(file.target), { recursive: true });
  if (!content) {
    await writeFile(marker, '');
    return 'unavailable';
  }
  // A file appears whole or not at all, so an interrupted run can resume and the server can read along.
  const partial = `${file.target}.${process.pid}.partial`;
  await writeFile(partial, content);
  await rename(partial, file.target);
  await rm(marker, { force: true });
  return 'fetched';
}

/** Fetches what is not there yet. One bad file does not stop the rest. */
export async function fetchMedia(files: MediaFile[], options: FetchOptions): Promise<Tally> {
  const tally: Tally = { fetched: 0, kept: 0, unavailable: 0, failures: [], stopped: false };
  let done = 0;
  let hostFailuresInARow = 0;

  await pLimit(AT_ONCE).map(files, async (file) => {
    if (tally.stopped) return;
    try {
      const outcome = await fetchOne(file, options);
      tally[outcome] += 1;
      hostFailuresInARow = 0;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      tally.failures.push({ source: file.source, reason });
      if (error instanceof HostFailure) hostFailuresInARow += 1;
      if (hostFailuresInARow >= HOST_FAILURES_BEFORE_STOPPING) tally.stopped = true;
    }
    done += 1;
    options.onProgress(done);
  });
  return tally;
}
