import { Card, EmptyState, Stack } from '@guildhall/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useIsFresh } from '../news/useNews';
import type { BoardProps } from '../rounds/gameRules';
import { AttributeTiles } from './AttributeTiles';
import { attributesOf, type PokemonGuess } from './attributes';
import { GuessCard } from './GuessCard';
import { GuessForm } from './GuessForm';
import styles from './PokemonBoard.module.css';

interface PokemonBoardProps extends BoardProps<PokemonGuess> {
  game: 'footprint' | 'cries';
  clue: ReactNode;
  guessExtra?(guess: PokemonGuess): ReactNode;
}

export function PokemonBoard(props: PokemonBoardProps): ReactNode {
  const { game, round, turn, pokemons, clue, guessExtra } = props;
  const { player, attemptsBar, guessesHeading, noGuesses, notice, result } = props;
  const isFresh = useIsFresh(round.guesses);
  const justMade = round.guesses.find((guess) => guess.is_mine && isFresh(guess));

  return (
    <div className={styles.columns}>
      {result || (
        <Card as="section" aria-label="Your turn">
          <Stack>
            {clue}
            {notice ? (
              <>
                {justMade && <AttributeTiles attributes={attributesOf(justMade)} isFresh />}
                {notice}
              </>
            ) : (
              <>
                {player}
                {justMade && <LatestHints key={justMade.id} guess={justMade} />}
                <GuessForm game={game} pokemons={pokemons} turn={turn} />
              </>
            )}
            {attemptsBar}
          </Stack>
        </Card>
      )}

      <Stack gap={2}>
        {guessesHeading}
        {round.guesses.length === 0 ? (
          <EmptyState compact level={3} illustration="search" title={noGuesses}>
            Each guess brings six hints.
          </EmptyState>
        ) : (
          <Stack as="ol" aria-label="Guesses" gap={3}>
            {round.guesses.map((guess) => (
              <GuessCard
                key={guess.id}
                guess={guess}
                isFresh={isFresh(guess)}
                extra={guessExtra?.(guess)}
              />
            ))}
          </Stack>
        )}
      </Stack>
    </div>
  );
}

/** Repeats the last guess's hints by the field, where the list of guesses is a screen away. */
function LatestHints({ guess }: { guess: PokemonGuess }): ReactNode {
  const hints = useRef<HTMLDivElement>(null);
  useEffect(() => {
    hints.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={hints} aria-hidden className={styles.latest} data-latest-hints>
      <AttributeTiles attributes={attributesOf(guess)} isFresh />
    </div>
  );
}
