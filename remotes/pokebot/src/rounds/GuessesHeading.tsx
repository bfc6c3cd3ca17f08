import { VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './GuessesHeading.module.css';
import type { AnyGuess, GameRules } from './gameRules';

interface GuessesHeadingProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
  title: string;
  /** Read out to screen readers when it changes. */
  latest?: Guess;
  children?: ReactNode;
}

export function GuessesHeading<Guess extends AnyGuess>(
  props: GuessesHeadingProps<Guess>,
): ReactNode {
  const { rules, title, latest, children } = props;
  return (
    <div className={styles.heading}>
      <h2>{title}</h2>
      {children}
      <VisuallyHidden role="status">
        {latest && `Latest guess, by ${latest.username}: ${rules.describe(latest)}`}
      </VisuallyHidden>
    </div>
  );
}
