import { Command, Option } from 'commander';
import { OperatorError } from '../../../core/OperatorError';
import { readEnvironment } from '../../../core/settings/readEnvironment';
import { parseSettings } from '../../../core/settings/settings';
import { allSpecies } from '../data/dex';
import { listMedia, MEDIA_KINDS, type MediaKind } from './catalogue';
import { fetchMedia, type Tally } from './fetchMedia';

const FAILURES_SHOWN = 10;

/** A terminal gets one line that counts up, and a log gets a line for each tenth. */
function showProgress(kind: MediaKind, done: number, total: number): void {
  const line = `Fetching ${kind}: ${done} of ${total}`;
  if (process.stdout.isTTY) process.stdout.write(`\r${line}${done === total ? '\n' : ''}`);
  else if (done % Math.ceil(total / 10) === 0) console.log(line);
}

function showTally(kind: MediaKind, { fetched, kept, unavailable, failures }: Tally): void {
  console.log(
    `Done with ${kind}: ${fetched} fetched, ${kept} already here, ${unavailable} not available, ${failures.length} failed.`,
  );
  for (const { source, reason } of failures.slice(0, FAILURES_SHOWN)) {
    console.error(`  ${source}: ${reason}`);
  }
}

async function fetchAll(options: { only?: MediaKind[]; recheck?: boolean }): Promise<void> {
  const { mediaDir, mediaBaseUrl: baseUrl } = parseSettings(readEnvironment());
  console.log(`Fetching from ${baseUrl} into ${mediaDir}`);
  console.log('This media belongs to others, and is for non-commercial use: see docs/credits.md.');

  let failed = 0;
  let present = 0;
  for (const kind of options.only ?? MEDIA_KINDS) {
    const files = listMedia(mediaDir, kind, allSpecies());
    const tally = await fetchMedia(files, {
      baseUrl,
      recheck: options.recheck ?? false,
      onProgress: (done) => showProgress(kind, done, files.length),
    });
    if (tally.stopped) {
      throw new OperatorError(
        `Stopped, because ${baseUrl} keeps failing (${tally.failures.at(-1)?.reason}). Run this again later to resume.`,
      );
    }
    showTally(kind, tally);
    failed += tally.failures.length;
    present += tally.fetched + tally.kept;
  }
  if (failed > 0)
    throw new OperatorError(`Files that failed: ${failed}. Run this again to retry them.`);
  console.log(
    present > 0
      ? 'New rounds use these files from now on. The server needs no restart.'
      : `${baseUrl} has none of these files. Check MEDIA_BASE_URL, and run this with --recheck.`,
  );
}

export const mediaCommand = new Command('media').description(
  "Look after the games' sounds and pictures",
);

mediaCommand
  .command('fetch')
  .description('Download real cries, footprints and portraits, resuming where it left off')
  .addOption(new Option('--only <kinds...>', 'fetch only these').choices(MEDIA_KINDS))
  .option('--recheck', 'ask again for files that were not available last time')
  .action(fetchAll);
