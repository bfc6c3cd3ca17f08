import { readFileSync } from 'node:fs';
import type { RouteManifest } from '@guildhall/sdk/contract';
import type { SampleRole } from '../../../server/src/app/demo/standIn/accounts';
import { packagePath } from '../../../server/src/core/packagePath';
import { remoteNames } from '../../setup/remoteNames.js';
import { LAN_PARTY } from './deepLinks';

export interface SamplePage {
  path: string;
  /** Who may open it. */
  role: SampleRole;
  /** A core page needs no capability, so every server has it. */
  isCore: boolean;
}

export const ROUTE_FILES = [
  'shell/dist/shell.json',
  ...remoteNames().map((name) => `remotes/${name}/remote.json`),
];

function roleFor({ path, access }: RouteManifest): SampleRole {
  if (path === '/pokebot/choose') return 'newcomer';
  if (access === 'staff' || access === 'moderator') return 'moderator';
  return access === 'admin' || access === 'board' ? access : 'member';
}

/** One address in the demo club for each page that this file lists. */
export function pagesIn(file: string): SamplePage[] {
  const routes: RouteManifest[] = JSON.parse(readFileSync(packagePath(file), 'utf8')).routes;
  return routes
    .filter((route) => route.page && route === routes.find(({ page }) => page === route.page))
    .map((route) => ({
      path: route.path.replace('events/:id', `events/${LAN_PARTY}`).replace(/:\w+/, '2'),
      role: roleFor(route),
      isCore: !route.capability,
    }));
}
