import { useCapability, useToday } from '@guildhall/sdk';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnyGuess, GameRules, GameState } from '../rounds/gameRules';

export interface SharedRoundData<Guess> {
  state: GameState;
  guesses: Guess[];
}

/** The state and the guesses are one query, so a page never shows one newer than the other. */
export function useSharedRound<Guess extends AnyGuess>(
  rules: GameRules<Guess>,
): UseQueryResult<SharedRoundData<Guess>> {
  // The club's midnight gives everyone a new guess, and no live update says so.
  const today = useToday();
  const names = useCapability('pokebot-names') ? 'omit' : undefined;
  return useQuery({
    queryKey: ['get', `/pokebot/${rules.game}`, today],
    placeholderData: keepPreviousData,
    async queryFn() {
      const [state, list] = await Promise.all([rules.loadState(names), rules.loadGuesses()]);
      const isSameRound = list.round_id === state.round?.id;
      const { prev_guesses: guesses } = isSameRound ? list : await rules.loadGuesses();
      return { state, guesses };
    },
  });
}
