import { refuseAccess } from '@guildhall/rules/common/access';
import { useClub, useStore, useUser } from '@guildhall/sdk';
import type { MenuEntry, RemoteManifest } from '@guildhall/sdk/contract';
import { unclaimedPlaceholders } from '../../platform/routing/placeholders';
import { isOffered, mayOpen } from '../../platform/routing/routeTable';
import { useShell } from '../../platform/shell/ShellContext';

export interface Menus {
  links: MenuEntry[];
  groups: MenuGroup[];
  userEntries: MenuEntry[];
}

export interface MenuGroup {
  label: string;
  icon?: string;
  basePath: string;
  entries: MenuEntry[];
}

const PROFILE: MenuEntry = { label: 'Profile', path: '/user', icon: 'user' };
const MODERATION: MenuEntry = { label: 'Moderation', path: '/moderation', icon: 'shield' };

/** The menus, from each remote's `remote.json`. */
export function useMenus(): Menus {
  const { remotes } = useStore(useShell().registry);
  const manifests = remotes.map((remote) => remote.manifest);
  const club = useClub();
  const user = useUser();

  // Visitors see what a login would open, but nobody sees the pages of a role they lack.
  function listed(manifest: RemoteManifest, entries: MenuEntry[] = []): MenuEntry[] {
    return entries.filter(({ path }) => {
      const route = manifest.routes.find((candidate) => candidate.path === path);
      return route && isOffered(route, club) && (route.access === 'user' || mayOpen(route, user));
    });
  }

  const groups = manifests.flatMap((manifest) => {
    const { navigation, basePath } = manifest;
    const entries = listed(manifest, navigation?.entries);
    return navigation && entries.length > 0 ? [{ ...navigation, basePath, entries }] : [];
  });
  const moderates = club.capabilities.includes('moderation') && !refuseAccess('staff', user);
  const ownEntries = moderates ? [PROFILE, MODERATION] : [PROFILE];
  const remoteEntries = manifests.flatMap((manifest) => listed(manifest, manifest.userMenu));
  return {
    links: unclaimedPlaceholders(remotes),
    groups,
    userEntries: [...ownEntries, ...remoteEntries],
  };
}

export function isUnder(pathname: string, basePath: string): boolean {
  return `${pathname}/`.startsWith(`${basePath}/`);
}
