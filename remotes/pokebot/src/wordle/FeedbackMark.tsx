import type { LetterFeedback } from '@guildhall/rules/pokebot/wordle';
import { ArrowLeftRight, Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './WordTiles.module.css';

const icons = { correct: Check, present: ArrowLeftRight, absent: X };

/** Says in a tile's corner what its colour says. */
export function FeedbackMark({ feedback }: { feedback?: LetterFeedback }): ReactNode {
  if (!feedback) return null;
  const Icon = icons[feedback];
  return <Icon className={styles.mark} />;
}
