import { useInvalidate, useToast } from '@guildhall/sdk';
import { Button, Loaded } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { api, bodyOf, type Schemas } from '../api/api';
import { useHasBeen, useRescuedFocus } from '../news/useNews';
import { CopyResultButton } from '../outcome/CopyResultButton';
import { ResultCard } from '../outcome/ResultCard';
import { shareText } from '../outcome/shareText';
import { AttemptsBar } from '../rounds/AttemptsBar';
import { GuessesHeading } from '../rounds/GuessesHeading';
import type { AnyGuess, GameRules, GameState } from '../rounds/gameRules';
import { PlayerLine } from '../rounds/PlayerLine';
import { BOARD_SKELETON } from '../rounds/tiles';
import { useTurn } from '../rounds/useTurn';
import { useSharedRound } from './useSharedRound';

const PRACTICE = '/pokebot/practice/{game}';

interface PracticeRoundProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function PracticeRound<Guess extends AnyGuess>({
  rules,
}: PracticeRoundProps<Guess>): ReactNode {
  const practice = api.useQuery('get', PRACTICE, { params: { path: { game: rules.game } } });
  // The shared round has the player's sprite, and may have the names that can be guessed.
  const shared = useSharedRound(rules);

  const cameByLink = useLocation().state === 'fromPracticeLink';
  const [hasRestarted, setHasRestarted] = useState(false);
  const waiting = { title: rules.texts.loadFailure, height: BOARD_SKELETON };

  return (
    <Loaded query={practice} {...waiting}>
      {(round) => (
        <Loaded query={shared} {...waiting}>
          {({ state }) => (
            <LoadedPractice
              key={round.id}
              rules={rules}
              practice={round}
              state={state}
              isNews={cameByLink || hasRestarted}
              onRestart={() => setHasRestarted(true)}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

interface LoadedPracticeProps<Guess extends AnyGuess> extends PracticeRoundProps<Guess> {
  practice: Schemas['PracticeRound'];
  state: GameState;
  /** Whether this round was asked for with a button that is gone now. */
  isNews: boolean;
  onRestart(): void;
}

function LoadedPractice<Guess extends AnyGuess>(props: LoadedPracticeProps<Guess>): ReactNode {
  const { rules, practice, state, isNews, onRestart } = props;
  const params = { path: { game: rules.game } };
  const toast = useToast();
  const invalidate = useInvalidate();
  const queryClient = useQueryClient();
  const wasOpen = useHasBeen(practice.success === null);
  const section = useRescuedFocus<HTMLElement>(isNews);

  function show(next: Schemas['PracticeRound']): void {
    queryClient.setQueryData(api.queryOptions('get', PRACTICE, { params }).queryKey, next);
  }

  async function send(guess: string): Promise<void> {
    const body = { guess, round_id: practice.id };
    show(await bodyOf(api.client.POST(`${PRACTICE}/guesses`, { params, body })));
  }

  const turn = useTurn(send, () => invalidate(PRACTICE));
  const restart = api.useMutation('post', PRACTICE, {
    onMutate: onRestart,
    onSuccess: show,
    onError: (error) => toast.failure(error, 'Failed to start a practice round'),
  });

  const { success, attempts, answer } = practice;
  const guesses = rules.practiceGuesses(practice);
  const round = { success, attemptsLeft: attempts, guesses, clue: practice };

  const result = success !== null && (
    <ResultCard
      rules={rules}
      round={round}
      isNews={wasOpen}
      reveal={answer && <rules.Answer answer={answer} clue={practice} />}
    >
      <Button
        icon={<RotateCw />}
        pending={restart.isPending}
        onClick={() => restart.mutate({ params })}
      >
        Play again
      </Button>
      <CopyResultButton game={rules.game} text={shareText(rules, round, 'practice')} />
    </ResultCard>
  );

  return (
    <section ref={section} aria-label="Practice round" tabIndex={-1}>
      <rules.Board
        round={round}
        turn={turn}
        pokemons={state.pokemons ?? []}
        player={
          <PlayerLine sprite={state.user_pokemon.sprite} stakes="Practice: just you, and no XP" />
        }
        attemptsBar={<AttemptsBar game={rules.game} label="Your attempts" left={attempts} />}
        guessesHeading={<GuessesHeading rules={rules} title="Your Guesses" latest={guesses[0]} />}
        noGuesses="No guesses yet"
        result={result}
      />
    </section>
  );
}
