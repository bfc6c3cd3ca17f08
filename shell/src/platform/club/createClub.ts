import type { Club, Host } from '@guildhall/sdk';
import type { RuntimeConfig } from '@guildhall/sdk/contract';
import { createStore } from '@guildhall/sdk/contract';
import { bodyOf } from '../api/bodyOf';
import type { ShellClient } from '../api/createClient';
import type { components } from '../api/schema.gen';

export function createClub(initial: Club, client: ShellClient): Host['club'] {
  const { get, subscribe, set } = createStore(initial);

  async function refresh(): Promise<void> {
    if (!get().capabilities.includes('club')) return;
    try {
      const club = toClub(bodyOf(await client.GET('/club')));
      if (JSON.stringify(club) !== JSON.stringify(get())) set(club);
    } catch (error) {
      console.warn(error);
    }
  }

  return { get, subscribe, refresh };
}

export type ApiClub = components['schemas']['Club'];

export function toClub(club: ApiClub): Club {
  return {
    name: club.name,
    timeZone: club.time_zone,
    links: club.links,
    madeBy: club.made_by,
    welcome: club.welcome,
    logo: club.logo,
    brandColor: club.brand_color,
    season: { name: club.season.name, endsOn: club.season.ends_on },
    capabilities: club.capabilities,
    demo: club.demo,
  };
}

/** The club of a server that offers only the core API. */
export function coreOnlyClub(settings: RuntimeConfig['club']): Club {
  return {
    name: settings?.name ?? 'Guildhall',
    timeZone: settings?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    links: settings?.links ?? {},
    madeBy: null,
    season: { name: null, endsOn: null },
    capabilities: [],
    demo: false,
  };
}
