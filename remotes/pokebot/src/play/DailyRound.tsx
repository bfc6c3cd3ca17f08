import { refuseAccess } from '@guildhall/rules/common/access';
import { DAILY_XP } from '@guildhall/rules/pokebot/levels';
import { useInvalidate, useLive, useSignedInUser } from '@guildhall/sdk';
import { Loaded } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';
import { ClubResults } from '../outcome/ClubResults';
import { CopyResultButton } from '../outcome/CopyResultButton';
import { Notice, Reward } from '../outcome/Notice';
import { shareText } from '../outcome/shareText';
import type { AnyGuess, GameRules, GameState } from '../rounds/gameRules';
import { TODAY } from '../rounds/today';
import { useTurn } from '../rounds/useTurn';
import { SoloBoard, soloRound } from './SoloBoard';
import { PracticeLink, useCameBySoloLink } from './SoloLink';
import { BOARD_SKELETON, useSharedRound } from './useSharedRound';

const DAILY = '/pokebot/daily/{game}';

interface DailyRoundProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function DailyRound<Guess extends AnyGuess>({ rules }: DailyRoundProps<Guess>): ReactNode {
  const daily = api.useQuery('get', DAILY, { params: { path: { game: rules.game } } });
  const shared = useSharedRound(rules);
  const waiting = { title: rules.texts.loadFailure, height: BOARD_SKELETON };
  return (
    <Loaded query={daily} {...waiting}>
      {(round) => (
        <Loaded query={shared} {...waiting}>
          {({ state }) => <LoadedDaily key={round.id} rules={rules} daily={round} state={state} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function LoadedDaily<Guess extends AnyGuess>(
  props: DailyRoundProps<Guess> & { daily: Schemas['DailyRound']; state: GameState },
): ReactNode {
  const { rules, daily, state } = props;
  const params = { path: { game: rules.game } };
  const refusal = refuseAccess('guild', useSignedInUser());
  const cameByLink = useCameBySoloLink();
  const invalidate = useInvalidate();
  const queryClient = useQueryClient();
  const [reward, setReward] = useState<Schemas['GuessReward']>();
  // Others' results are of no use until the player may see them.
  useLive(`pokebot.daily.${rules.game}`, daily.results ? [DAILY] : []);

  async function send(guess: string): Promise<void> {
    const body = { guess, round_id: daily.id };
    const next = await bodyOf(api.client.POST(`${DAILY}/guesses`, { params, body }));
    queryClient.setQueryData(api.queryOptions('get', DAILY, { params }).queryKey, next);
    setReward(next.reward);
    void invalidate(TODAY);
  }

  const turn = useTurn(`daily.${daily.id}`, send, () => invalidate(DAILY));
  const round = soloRound(rules, daily);

  return (
    <SoloBoard
      rules={rules}
      label="Daily round"
      solo={daily}
      state={state}
      turn={turn}
      stakes={`Daily #${daily.number}: just you, and ${DAILY_XP.solved} XP to solve it`}
      streak={daily.streak}
      isNews={cameByLink}
      notice={
        refusal && (
          <Notice title="You cannot play the daily round" text={refusal.message} isNews={false}>
            <PracticeLink />
          </Notice>
        )
      }
      details={<ClubResults daily={daily} />}
    >
      <Reward reward={reward} streak={daily.streak} />
      <CopyResultButton
        game={rules.game}
        view="daily"
        text={shareText(rules, round, { solo: 'daily', number: daily.number })}
      />
      <PracticeLink />
    </SoloBoard>
  );
}
