import { useCapability, useLive } from '@guildhall/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';

export const TODAY = '/pokebot/today';

/** Where the player stands in each game. A server without daily rounds is not asked. */
export function useTodaysGames(): UseQueryResult<Schemas['Today'], unknown> {
  return api.useQuery('get', TODAY, {}, { enabled: useCapability('pokebot-daily') });
}

export function isDailyOpen({ daily }: Schemas['GameToday']): boolean {
  return daily === 'open' || daily === 'started';
}

/** Keeps `useTodaysGames` current while others play the shared rounds. */
export function useLiveToday(): void {
  useLive('pokebot.wordle', [TODAY]);
  useLive('pokebot.footprint', [TODAY]);
  useLive('pokebot.cries', [TODAY]);
}
