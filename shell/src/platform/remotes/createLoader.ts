import {
  LOAD_TIMEOUT_MS,
  matchRoute,
  type RegistryRelease,
  type RegistryRemote,
  type RemoteParcel,
} from '@guildhall/sdk/contract';
import { withTimeout } from '../browser/timing';
import type { ParcelRequest } from './importParcel';

export interface LoadedParcel {
  release: RegistryRelease;
  parcel: RemoteParcel;
}

export interface Failure {
  release: RegistryRelease;
  module: string;
  stage: 'load' | 'crash';
  error: unknown;
  pathname?: string;
}

export interface Loader {
  /** From the live release or, failing that, the previous good one. */
  load(remote: RegistryRemote, request: ParcelRequest): Promise<LoadedParcel>;
  /** Loads ahead of need. A failure costs nothing and is not held against the release. */
  prefetch(remote: RegistryRemote, request: ParcelRequest): void;
  fail(failure: Failure): void;
  /** Whether the remote has a release whose pages have not failed in this tab. */
  isUsable(remote: RegistryRemote): boolean;
}

function offers({ manifest }: RegistryRelease, { module, pathname }: ParcelRequest): boolean {
  if (module !== './app') return Object.values(manifest.slots ?? {}).includes(module);
  return !pathname || Boolean(matchRoute(manifest.routes, pathname));
}

export function createLoader(
  importParcel: (release: RegistryRelease, request: ParcelRequest) => Promise<RemoteParcel>,
  report: (failure: Failure) => void,
  onLoad?: (release: RegistryRelease) => void,
): Loader {
  const failed = new Set<string>();

  // By module, so that a failing fill costs its slot and not its remote's pages.
  function idOf({ manifest, version }: RegistryRelease, module: string): string {
    return `${manifest.name} ${version} ${module}`;
  }

  function releasesOf(remote: RegistryRemote): RegistryRelease[] {
    return remote.fallback ? [remote, remote.fallback] : [remote];
  }

  function soundIn(module: string): (release: RegistryRelease) => boolean {
    return (release) => !failed.has(idOf(release, module));
  }

  function fail(failure: Failure): void {
    console.warn(failure.error);
    // Offline, every release fails, and none is to blame.
    if (!navigator.onLine) return;
    failed.add(idOf(failure.release, failure.module));
    report(failure);
  }

  async function load(remote: RegistryRemote, request: ParcelRequest): Promise<LoadedParcel> {
    const isSound = soundIn(request.module);
    const releases = releasesOf(remote).filter((release) => offers(release, request));
    // With nothing else left to try, a release that failed before gets another chance.
    if (!releases.some(isSound))
      for (const release of releases) failed.delete(idOf(release, request.module));

    let firstError: unknown;
    for (const release of releases.filter(isSound)) {
      try {
        const parcel = await withTimeout(importParcel(release, request), LOAD_TIMEOUT_MS);
        onLoad?.(release);
        return { release, parcel };
      } catch (error) {
        firstError ??= error;
        fail({ ...request, release, stage: 'load', error });
      }
    }
    throw firstError;
  }

  return {
    load,
    prefetch(remote, request) {
      const release = releasesOf(remote).find(soundIn(request.module));
      if (release) importParcel(release, request).catch(console.warn);
    },
    fail,
    isUsable: (remote) => releasesOf(remote).some(soundIn('./app')),
  };
}
