import { WORD_LENGTH } from '@guildhall/rules/pokebot/wordle';
import clsx from 'clsx';
import { type ClipboardEvent, type FormEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Turn } from '../rounds/gameRules';
import shake from '../rounds/shake.module.css';
import { useTypingAnywhere } from './useTypingAnywhere';
import type { WordEntry } from './useWordEntry';
import styles from './WordleBoard.module.css';
import { WordTiles } from './WordTiles';

interface EntryRowProps {
  entry: WordEntry;
  turn: Turn;
}

/** Five boxes, under one invisible field that gives them a name, a focus and a paste menu. */
export function EntryRow({ entry, turn }: EntryRowProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  useTypingAnywhere({
    onKey(key) {
      field.current?.focus();
      entry.press(key);
    },
    onPaste(text) {
      field.current?.focus();
      entry.replace(text);
    },
  });

  // On a short screen the keyboard may be covering this row.
  useEffect(() => {
    if (entry.draft.length === 1) field.current?.form?.scrollIntoView({ block: 'nearest' });
  }, [entry.draft]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    entry.press('Enter');
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    entry.replace(event.clipboardData.getData('text'));
  }

  return (
    <form className={clsx(styles.entry, turn.isShaking && shake.shaking)} onSubmit={submit}>
      <WordTiles word={entry.draft} isActive />
      <input
        ref={field}
        aria-label={`Your guess, ${WORD_LENGTH} letters`}
        aria-invalid={turn.refusal !== null}
        value={entry.draft}
        onChange={(event) => entry.replace(event.target.value)}
        onPaste={paste}
        inputMode="none"
        autoComplete="off"
        spellCheck={false}
      />
    </form>
  );
}
