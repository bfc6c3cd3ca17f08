import { isWordShaped } from '@guildhall/rules/pokebot/wordle';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Turn } from '../rounds/gameRules';
import { toDraft } from './letters';

export interface WordEntry {
  draft: string;
  canSubmit: boolean;
  replace(text: string): void;
  /** Takes a letter, `Backspace` or `Enter`. */
  press(key: string): void;
}

/** The word being typed, whether on the screen's keyboard or a real one. */
export function useWordEntry(turn: Turn): WordEntry {
  const [draft, setDraft] = useState(turn.unsent);
  const canSubmit = isWordShaped(draft) && !turn.isPending;

  function edit(change: (current: string) => string): void {
    if (turn.isPending) return;
    turn.clearRefusal();
    setDraft((current) => toDraft(change(current)));
  }

  function press(key: string): void {
    if (key === 'Backspace') edit((current) => current.slice(0, -1));
    else if (key !== 'Enter') edit((current) => current + key);
    else if (canSubmit) turn.submit(draft, () => setDraft(''));
  }

  return { draft, canSubmit, press, replace: (text) => edit(() => text) };
}

interface Typist {
  onKey(key: string): void;
  onPaste(text: string): void;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

const FIELDS = 'input, textarea, select, dialog';

/** Passes on letters, Backspace, Enter and pasted text, unless they are meant for a control. */
export function useTypingAnywhere({ onKey, onPaste }: Typist): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, FIELDS)) return;
    const isForBoard =
      event.key === 'Enter'
        ? !isWithin(event, 'a, button')
        : /^([a-z]|Backspace)$/i.test(event.key);
    if (!isForBoard) return;
    event.preventDefault();
    onKey(event.key);
  });

  const handlePaste = useEffectEvent((event: ClipboardEvent) => {
    if (!isWithin(event, FIELDS)) onPaste(event.clipboardData?.getData('text') ?? '');
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => handleKey(event), { signal });
    document.addEventListener('paste', (event) => handlePaste(event), { signal });
    return () => listening.abort();
  }, []);
}
