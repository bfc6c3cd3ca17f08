import { Card, Sprite } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { useIsFresh } from '../news/useNews';
import type { BoardProps } from '../rounds/gameRules';
import { EntryRow } from './EntryRow';
import { Keyboard } from './Keyboard';
import { LetterLegend } from './LetterLegend';
import { knownLetters } from './letters';
import { useWordEntry } from './useWordEntry';
import styles from './WordleBoard.module.css';
import { WordTiles } from './WordTiles';

export function WordleBoard(props: BoardProps<Schemas['WordGuess']>): ReactNode {
  const { round, turn, player, attemptsBar, guessesHeading, noGuesses, notice, result } = props;
  const entry = useWordEntry(turn);
  const isFresh = useIsFresh(round.guesses);
  const canGuess = !notice && !result;
  const spareRows = result ? 0 : round.attemptsLeft - Number(canGuess);

  return (
    <div className={styles.board}>
      <div className={styles.grid}>
        {guessesHeading}
        {round.guesses.length > 0 && (
          <ol aria-label="Guesses" className={styles.rows}>
            {round.guesses.toReversed().map((guess) => (
              <li key={guess.id} className={styles.row} data-mine={guess.is_mine}>
                <Sprite src={guess.sprite} alt="" size={36} />
                <WordTiles word={guess.guess} feedback={guess.feedback} isFresh={isFresh(guess)} />
                <span
                  translate={guess.is_mine ? undefined : 'no'}
                  className={styles.name}
                  title={guess.username}
                >
                  {guess.is_mine ? 'You' : guess.username}
                </span>
              </li>
            ))}
          </ol>
        )}
        {canGuess && <EntryRow entry={entry} turn={turn} />}
        {Array.from({ length: spareRows }, (_, row) => row).map((row) => (
          <WordTiles key={row} />
        ))}
      </div>

      {result || (
        <div className={styles.panel}>
          <Card className={styles.status}>
            {notice || player}
            {attemptsBar}
            {round.guesses.length === 0 && <p>{noGuesses}</p>}
            <LetterLegend />
          </Card>
          {canGuess && (
            <div className={styles.dock}>
              <p role="alert" className={styles.refusal}>
                {turn.refusal}
              </p>
              <Keyboard
                known={knownLetters(round.guesses)}
                canSubmit={entry.canSubmit}
                isPending={turn.isPending}
                onKey={entry.press}
              />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
