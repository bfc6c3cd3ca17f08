import type { LetterFeedback } from '@guildhall/rules/pokebot/wordle';
import clsx from 'clsx';
import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import tile from '../rounds/tile.module.css';
import styles from './Keyboard.module.css';
import { FEEDBACK_TEXTS } from './letters';
import { FeedbackMark } from './WordTiles';

interface KeyboardProps {
  known: Map<string, LetterFeedback>;
  canSubmit: boolean;
  isPending: boolean;
  /** Gets a key's name as a keyboard event has it: a letter, `Backspace` or `Enter`. */
  onKey(key: string): void;
}

export function Keyboard({ known, canSubmit, isPending, onKey }: KeyboardProps): ReactNode {
  // Letters are out of the tab order, since whoever can press Tab can type them.
  function letterKeys(letters: string): ReactNode {
    return [...letters].map((letter) => {
      const feedback = known.get(letter);
      return (
        <button
          key={letter}
          translate="no"
          type="button"
          tabIndex={-1}
          aria-label={feedback ? `${letter}, ${FEEDBACK_TEXTS[feedback]}` : letter}
          className={clsx(tile.tile, styles.key)}
          data-feedback={feedback}
          onClick={() => onKey(letter)}
        >
          {letter}
          <FeedbackMark feedback={feedback} />
        </button>
      );
    });
  }

  return (
    // A clicked key must not take the focus, or Enter would press it again.
    <fieldset
      aria-label="Keyboard"
      className={styles.keyboard}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div>{letterKeys('qwertyuiop')}</div>
      <div className={styles.indented}>{letterKeys('asdfghjkl')}</div>
      <div>
        <button
          type="button"
          aria-disabled={!canSubmit}
          aria-busy={isPending}
          className={clsx(tile.tile, styles.key, styles.submit)}
          onClick={() => onKey('Enter')}
        >
          Guess
        </button>
        {letterKeys('zxcvbnm')}
        <button
          type="button"
          tabIndex={-1}
          aria-label="Backspace"
          className={clsx(tile.tile, styles.key, styles.wide)}
          onClick={() => onKey('Backspace')}
        >
          <Delete size={22} />
        </button>
      </div>
    </fieldset>
  );
}
