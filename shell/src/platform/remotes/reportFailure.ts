import { type Club, describeError } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';
import type { ShellClient } from '../api/createClient';
import type { Failure } from './createLoader';
import { type ReleaseFile, releaseFiles } from './releaseFiles';

const LONGEST_MESSAGE = 2000;

/** A browser refuses an altered file with the same error as a missing one, so this asks again. */
async function isAltered({ url, integrity }: ReleaseFile): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(3000) }).catch(() => null);
  if (!response?.ok || !integrity) return false;
  return fetch(url, { integrity }).then(
    () => false,
    () => true,
  );
}

async function kindOf(failure: Failure): Promise<'load' | 'timeout' | 'integrity' | 'crash'> {
  if (failure.stage === 'crash') return 'crash';
  if (/TimeoutError|timed out|\(timeout:/.test(String(failure.error))) return 'timeout';
  const altered = await Promise.all(releaseFiles(failure.release, failure.pathname).map(isAltered));
  return altered.includes(true) ? 'integrity' : 'load';
}

/** Tells the server of each failed release once, for the admin's Releases page. */
export function failureReporter(
  client: ShellClient,
  club: Store<Club>,
): (failure: Failure) => void {
  const reported = new Set<string>();

  async function report(failure: Failure): Promise<void> {
    const { manifest, version } = failure.release;
    if (!club.get().capabilities.includes('releases') || reported.has(version)) return;
    reported.add(version);
    const message = describeError(failure.error).slice(0, LONGEST_MESSAGE);
    await client.POST('/releases/failures', {
      body: { remote: manifest.name, version, kind: await kindOf(failure), message },
    });
  }

  return (failure) => report(failure).catch(console.warn);
}
