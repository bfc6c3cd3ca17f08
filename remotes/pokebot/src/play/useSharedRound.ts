import { useCapability } from '@guildhall/sdk';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnyGuess, GameRules, GameState } from '../rounds/gameRules';

/** The heights of a board and its first guesses, while a round loads. */
export const BOARD_SKELETON = ['28rem', '9rem', '9rem'];

export interface SharedRoundData<Guess> {
  state: GameState;
  guesses: Guess[];
}

/** The state and the guesses are one query, so a page never shows one newer than the other. */
export function useSharedRound<Guess extends AnyGuess>(
  rules: GameRules<Guess>,
): UseQueryResult<SharedRoundData<Guess>> {
  const names = useCapability('pokebot-names') ? 'omit' : undefined;
  return useQuery({
    queryKey: ['get', `/pokebot/${rules.game}`],
    async queryFn() {
      const [state, list] = await Promise.all([rules.loadState(names), rules.loadGuesses()]);
      const isSameRound = list.round_id === state.round?.id;
      const { prev_guesses: guesses } = isSameRound ? list : await rules.loadGuesses();
      return { state, guesses };
    },
  });
}
