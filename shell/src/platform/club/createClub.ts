import type { Club, Host } from '@guildhall/sdk';
import { createStore } from '@guildhall/sdk/contract';
import { bodyOf } from '../api/bodyOf';
import type { ShellClient } from '../api/createClient';
import { toClub } from './toClub';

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
