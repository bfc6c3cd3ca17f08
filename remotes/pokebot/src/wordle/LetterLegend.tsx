import type { LetterFeedback } from '@guildhall/rules/pokebot/wordle';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import tile from '../rounds/tile.module.css';
import styles from './LetterLegend.module.css';
import { FEEDBACK_TEXTS } from './letters';
import { FeedbackMark } from './WordTiles';

const MARKS: LetterFeedback[] = ['correct', 'present', 'absent'];

export function LetterLegend(): ReactNode {
  return (
    <ul aria-label="What the marks mean" className={styles.legend}>
      {MARKS.map((mark) => (
        <li key={mark}>
          <span className={clsx(tile.tile, styles.sample)} data-feedback={mark}>
            <FeedbackMark feedback={mark} />
          </span>
          {FEEDBACK_TEXTS[mark]}
        </li>
      ))}
    </ul>
  );
}
