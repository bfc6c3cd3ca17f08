import { refuseAccess } from '@guildhall/rules/common/access';
import { GUESS_XP, SOLVE_XP } from '@guildhall/rules/pokebot/levels';
import { useInvalidate, useSignedInUser } from '@guildhall/sdk';
import { Loaded } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { useHasBeen } from '../news/useNews';
import { CopyResultButton } from '../outcome/CopyResultButton';
import { Notice, Reward } from '../outcome/Notice';
import { SharedResult } from '../outcome/SharedResult';
import { shareText } from '../outcome/shareText';
import { AttemptsBar } from '../rounds/AttemptsBar';
import { GuessesHeading } from '../rounds/GuessesHeading';
import type { AnyGuess, GameRules, Round } from '../rounds/gameRules';
import { PlayerLine, StreakBadge } from '../rounds/PlayerLine';
import { useTurn } from '../rounds/useTurn';
import { NewGuessesBadge } from './NewGuessesBadge';
import { PracticeLink, SoloLink } from './SoloLink';
import { BOARD_SKELETON, type SharedRoundData, useSharedRound } from './useSharedRound';

interface SharedRoundProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function SharedRound<Guess extends AnyGuess>({ rules }: SharedRoundProps<Guess>): ReactNode {
  const query = useSharedRound(rules);
  return (
    <Loaded query={query} title={rules.texts.loadFailure} height={BOARD_SKELETON}>
      {(round) => <LoadedRound rules={rules} {...round} />}
    </Loaded>
  );
}

function LoadedRound<Guess extends AnyGuess>(
  props: SharedRoundProps<Guess> & SharedRoundData<Guess>,
): ReactNode {
  const { rules, state } = props;
  const refusal = refuseAccess('guild', useSignedInUser());
  const invalidate = useInvalidate();
  const refresh = () => invalidate(`/pokebot/${rules.game}`);
  const [justMade, setJustMade] = useState<Guess>();
  const wasOpen = useHasBeen(state.success === null);
  const turn = useTurn(
    `${rules.game}.${state.round?.id}`,
    async (text) => {
      setJustMade(await rules.sendGuess(text, state.round?.id));
      await refresh();
    },
    refresh,
  );

  // The core API does not mark the player's own guesses, but answers with the one just made.
  const guesses = props.guesses.map((guess) =>
    guess.id === justMade?.id ? { ...justMade, is_mine: true } : guess,
  );
  const round: Round<Guess> = {
    success: state.success,
    attemptsLeft: state.attempts,
    guesses,
    clue: { ...state, clue_kind: state.round?.clue_kind },
  };

  const afterwards = (
    <>
      <Reward reward={guesses.find((guess) => guess.reward)?.reward} streak={state.round?.streak} />
      <CopyResultButton
        game={rules.game}
        text={shareText(rules, round, { number: state.round?.number })}
      />
      {refusal ? <PracticeLink /> : <SoloLink game={rules.game} />}
    </>
  );

  function notice(): ReactNode {
    if (refusal) {
      return (
        <Notice title="You can watch, but not guess" text={refusal.message} isNews={false}>
          <PracticeLink />
        </Notice>
      );
    }
    if (!state.already_guessed) return null;
    return (
      <Notice
        title="You've made your guess for today!"
        text="Guess again tomorrow. This round goes on until it is solved or the attempts run out."
        isNews={justMade !== undefined}
      >
        {afterwards}
      </Notice>
    );
  }

  return (
    <rules.Board
      round={round}
      turn={turn}
      pokemons={state.pokemons ?? []}
      player={
        <PlayerLine
          sprite={state.user_pokemon.sprite}
          stakes={`${GUESS_XP} XP for a guess, ${SOLVE_XP} more to solve`}
        >
          <StreakBadge streak={state.round?.streak} />
        </PlayerLine>
      }
      attemptsBar={<AttemptsBar game={rules.game} label="Club attempts" left={state.attempts} />}
      guessesHeading={
        <GuessesHeading rules={rules} title="Previous Guesses" latest={guesses[0]}>
          <NewGuessesBadge game={rules.game} guesses={guesses} />
        </GuessesHeading>
      }
      noGuesses="No guesses yet today!"
      notice={notice()}
      result={
        state.success !== null && (
          <SharedResult rules={rules} state={state} round={round} isNews={wasOpen}>
            {afterwards}
          </SharedResult>
        )
      }
    />
  );
}
