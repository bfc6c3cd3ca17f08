import { useInvalidate, useToast } from '@guildhall/sdk';
import { Button, Loaded } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';
import { CopyResultButton } from '../outcome/CopyResultButton';
import { shareText } from '../outcome/shareText';
import type { AnyGuess, GameRules, GameState } from '../rounds/gameRules';
import { useTurn } from '../rounds/useTurn';
import { SoloBoard, soloRound } from './SoloBoard';
import { useCameBySoloLink } from './SoloLink';
import { BOARD_SKELETON, useSharedRound } from './useSharedRound';

const PRACTICE = '/pokebot/practice/{game}';

interface PracticeRoundProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function PracticeRound<Guess extends AnyGuess>({
  rules,
}: PracticeRoundProps<Guess>): ReactNode {
  const practice = api.useQuery('get', PRACTICE, { params: { path: { game: rules.game } } });
  const shared = useSharedRound(rules);
  const cameByLink = useCameBySoloLink();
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
  isNews: boolean;
  onRestart(): void;
}

function LoadedPractice<Guess extends AnyGuess>(props: LoadedPracticeProps<Guess>): ReactNode {
  const { rules, practice, state, isNews, onRestart } = props;
  const params = { path: { game: rules.game } };
  const toast = useToast();
  const invalidate = useInvalidate();
  const queryClient = useQueryClient();

  function show(next: Schemas['PracticeRound']): void {
    queryClient.setQueryData(api.queryOptions('get', PRACTICE, { params }).queryKey, next);
  }

  async function send(guess: string): Promise<void> {
    const body = { guess, round_id: practice.id };
    show(await bodyOf(api.client.POST(`${PRACTICE}/guesses`, { params, body })));
  }

  const turn = useTurn(`practice.${practice.id}`, send, () => invalidate(PRACTICE));
  const restart = api.useMutation('post', PRACTICE, {
    onMutate: onRestart,
    onSuccess: show,
    onError: (error) => toast.failure(error, 'Failed to start a practice round'),
  });

  return (
    <SoloBoard
      rules={rules}
      label="Practice round"
      solo={practice}
      state={state}
      turn={turn}
      stakes="Practice: just you, and no XP"
      isNews={isNews}
    >
      <Button
        icon={<RotateCw />}
        pending={restart.isPending}
        onClick={() => restart.mutate({ params })}
      >
        Play Again
      </Button>
      <CopyResultButton
        game={rules.game}
        text={shareText(rules, soloRound(rules, practice), { solo: 'practice' })}
      />
    </SoloBoard>
  );
}
