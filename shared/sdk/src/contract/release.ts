import type { GuardedRoute } from './guard';
import type { RemoteManifest } from './manifest';

export interface Asset {
  /** Relative to the build's folder. */
  path: string;
  /** A Subresource Integrity hash: `sha384-…`. */
  integrity: string;
}

export interface BuiltFile extends Asset {
  size: number;
}

/** `release.json`, which a remote's build writes beside its files and its `openapi.json`. */
export interface Release {
  name: string;
  /** Derived from the files' contents. */
  version: string;
  manifest: RemoteManifest;
  /** The `CONTRACT_VERSION` it was built against. */
  contract: string;
  /** The semver range it needs of each library that the shell provides. */
  shared: Record<string, string>;
  /** The global that the entry defines. Each release has its own, so that two can share a page. */
  container: string;
  entry: string;
  /** Every file but `release.json`. */
  files: BuiltFile[];
  /** By route path: the scripts and styles that the page needs besides the entry. */
  preload: Record<string, string[]>;
}

/** `shell.json`, which the shell's build writes beside its `index.html`. */
export interface ShellBuild {
  contract: string;
  /** The exact version of each library that it provides. */
  shared: Record<string, string>;
  routes: GuardedRoute[];
  /** By route path: the scripts that the page needs besides those in `index.html`. */
  preload: Record<string, string[]>;
}

/** What a remote imports from the shell, and does not bundle. */
export const SHARED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'jotai',
] as const;

export type SharedModule = (typeof SHARED_MODULES)[number];
