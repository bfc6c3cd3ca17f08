import type { GuardStepRule } from './guard';
import type { RemoteManifest } from './manifest';
import type { Asset, Release } from './release';

/** What a browser needs to run one release. */
export interface RegistryRelease {
  version: string;
  manifest: RemoteManifest;
  /** Where its files are, ending in a slash. Any origin that allows CORS will do. */
  baseUrl: string;
  container: string;
  /** Only a development server's entry goes without a hash. */
  entry: { path: string; integrity?: string };
  /** The files that some route needs. `preload` holds, by route path, indexes into this list. */
  assets: Asset[];
  preload: Record<string, number[]>;
}

export interface RegistryRemote extends RegistryRelease {
  name: string;
  /** The `x-guard-steps` of its API description. */
  guardSteps?: Record<string, GuardStepRule>;
  /** The previous good release, which the shell loads when this one fails. */
  fallback?: RegistryRelease;
  /** Set when this browser alone runs this release. Opening `exitUrl` ends the preview. */
  preview?: { exitUrl: string };
}

export interface Registry {
  remotes: RegistryRemote[];
  /** The base paths of apps that the club does not have, which show the placeholder. */
  unclaimed?: string[];
  /** Whom a server made it for, with null for a visitor. A static one is the same for all. */
  userId?: number | null;
}

export function toRegistryRelease(release: Release, baseUrl: string): RegistryRelease {
  const needed = new Set(Object.values(release.preload).flat());
  const files = release.files.map(({ path, integrity }) => ({ path, integrity }));
  const assets = files.filter((file) => needed.has(file.path));
  const preload = Object.entries(release.preload).map(([route, paths]) => [
    route,
    paths.map((path) => assets.findIndex((asset) => asset.path === path)),
  ]);
  return {
    version: release.version,
    manifest: release.manifest,
    baseUrl,
    container: release.container,
    entry: files.find((file) => file.path === release.entry) ?? { path: release.entry },
    assets,
    preload: Object.fromEntries(preload),
  };
}
