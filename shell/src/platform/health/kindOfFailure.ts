import type { components } from '../api/schema.gen';
import type { Failure } from '../remotes/createLoader';
import { type ReleaseFile, releaseFiles } from '../remotes/releaseFiles';

/** A browser refuses an altered file with the same error as a missing one, so this asks again. */
async function isAltered({ url, integrity }: ReleaseFile): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(3000) }).catch(() => null);
  if (!response?.ok || !integrity) return false;
  return fetch(url, { integrity }).then(
    () => false,
    () => true,
  );
}

export async function kindOfFailure(
  failure: Failure,
): Promise<components['schemas']['ReleaseFailureKind']> {
  if (failure.stage === 'crash') return 'crash';
  if (/TimeoutError|timed out|\(timeout:/.test(String(failure.error))) return 'timeout';
  const altered = await Promise.all(releaseFiles(failure.release, failure.pathname).map(isAltered));
  return altered.includes(true) ? 'integrity' : 'load';
}
