import { ATTEMPTS } from '@guildhall/rules/pokebot/rounds';
import { Card } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Confetti } from '../news/Confetti';
import { useRescuedFocus } from '../news/useNews';
import type { AnyGuess, GameRules, Round } from '../rounds/gameRules';
import styles from './outcome.module.css';

const ONLOOKER_TEXTS = {
  solved: 'The Club Solved It!',
  failed: 'The club used every attempt without finding the answer.',
};

interface ResultCardProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
  round: Round<Guess>;
  /** Whether it happened while the player watched. */
  isNews: boolean;
  /** Only those who guessed in it are told that they won or failed. */
  tookPart: boolean;
  /** The answer. */
  reveal: ReactNode;
  solvedAt?: string;
  /** Who won, and when the next round starts. */
  details?: ReactNode;
  /** What the player can do next. */
  children: ReactNode;
}

export function ResultCard<Guess extends AnyGuess>(props: ResultCardProps<Guess>): ReactNode {
  const { rules, round, tookPart, isNews, reveal, solvedAt, details, children } = props;
  const heading = useRescuedFocus(isNews);
  const attempts = ATTEMPTS[rules.game];
  const { solved, failed } = tookPart ? rules.texts : ONLOOKER_TEXTS;

  return (
    <Card
      as="section"
      aria-label="Result"
      className={styles.result}
      data-solved={round.success}
      data-news={isNews}
    >
      {isNews && round.success && <Confetti />}
      <h2 ref={heading} tabIndex={-1}>
        {round.success ? solved : 'Game Over'}
      </h2>
      {!round.success && <p>{failed}</p>}
      {reveal}
      <dl className={styles.facts}>
        <div>
          <dt>Attempts used</dt>
          <dd>
            {attempts - round.attemptsLeft} of {attempts}
          </dd>
        </div>
        {solvedAt && (
          <div>
            <dt>Solved at</dt>
            <dd>{solvedAt}</dd>
          </div>
        )}
      </dl>
      {details}
      <div className={styles.actions}>{children}</div>
    </Card>
  );
}
