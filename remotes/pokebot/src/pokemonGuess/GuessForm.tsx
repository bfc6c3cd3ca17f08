import { Button } from '@guildhall/ui';
import clsx from 'clsx';
import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import type { Turn } from '../rounds/gameRules';
import shake from '../rounds/shake.module.css';
import styles from './GuessForm.module.css';
import { GuessPreview } from './GuessPreview';
import { NameField } from './NameField';
import { useNames } from './useNames';

interface GuessFormProps {
  game: 'footprint' | 'cries';
  pokemons: Schemas['PokemonName'][];
  turn: Turn;
}

export function GuessForm({ game, pokemons, turn }: GuessFormProps): ReactNode {
  const [text, setText] = useState('');
  const name = text.trim();
  const names = useNames(pokemons);

  function edit(next: string): void {
    if (next === text) return;
    setText(next);
    turn.clearRefusal();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (name) turn.submit(name, () => setText(''));
  }

  // An open list swallows Enter, even when no suggestion in it is highlighted.
  function submitOnEnter(event: KeyboardEvent): void {
    const isPlainEnter = event.key === 'Enter' && !event.nativeEvent.isComposing;
    const field = event.target instanceof HTMLInputElement ? event.target : null;
    if (isPlainEnter && field && !field.getAttribute('aria-activedescendant')) submit(event);
  }

  return (
    <form className={styles.form} onSubmit={submit} onKeyDownCapture={submitOnEnter}>
      <GuessPreview game={game} name={name} />
      <NameField
        pokemons={names}
        value={text}
        error={turn.refusal}
        className={clsx(styles.field, turn.isShaking && shake.shaking)}
        onChange={edit}
      />
      <Button
        type="submit"
        className={styles.submit}
        aria-disabled={!name}
        pending={turn.isPending}
      >
        {turn.isPending ? 'GUESSING...' : 'GUESS!'}
      </Button>
    </form>
  );
}
