import { type LetterFeedback, WORD_LENGTH } from '@guildhall/rules/pokebot/wordle';
import clsx from 'clsx';
import { ArrowLeftRight, Check, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { flipDelay } from '../rounds/flipDelay';
import tile from '../rounds/tile.module.css';
import { describeWord } from './letters';
import styles from './WordTiles.module.css';

const PLACES = Array.from({ length: WORD_LENGTH }, (_, place) => place);

interface WordTilesProps {
  word?: string;
  /** Without it the tiles only hold letters, and screen readers skip them. */
  feedback?: LetterFeedback[];
  size?: 'sm' | 'md';
  isFresh?: boolean;
  /** Points at the box that the next letter goes in. */
  isActive?: boolean;
}

/** Memoised, so that a key renders only the row being typed. */
export const WordTiles = memo(function WordTiles(props: WordTilesProps): ReactNode {
  const { word = '', feedback, size = 'md', isFresh, isActive } = props;
  return (
    <div
      role="img"
      translate="no"
      aria-label={feedback && describeWord({ guess: word, feedback })}
      aria-hidden={!feedback}
      className={styles.word}
      data-size={size}
      data-fresh={isFresh}
      data-active={isActive}
    >
      {PLACES.map((place) => (
        <span
          key={place}
          className={clsx(tile.tile, styles.letter)}
          style={isFresh ? flipDelay(place) : undefined}
          data-feedback={feedback?.[place]}
          data-filled={place < word.length}
          data-next={place === word.length}
        >
          {word[place]}
          <FeedbackMark feedback={feedback?.[place]} />
        </span>
      ))}
    </div>
  );
});

const icons = { correct: Check, present: ArrowLeftRight, absent: X };

/** Says in a tile's corner what its colour says. */
export function FeedbackMark({ feedback }: { feedback?: LetterFeedback }): ReactNode {
  if (!feedback) return null;
  const Icon = icons[feedback];
  return <Icon className={styles.mark} />;
}
