import type { RouteManifest } from '@guildhall/sdk/contract';
import type { ComponentType } from 'react';

/** One of the shell's own pages, described like a remote's. */
export interface ShellRoute extends RouteManifest {
  load?(): Promise<ComponentType>;
  /** The page has query hooks, and is loaded together with `ApiScope`. */
  usesApi?: boolean;
}
