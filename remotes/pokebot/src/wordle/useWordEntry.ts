import { isWordShaped } from '@guildhall/rules/pokebot/wordle';
import { useState } from 'react';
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
