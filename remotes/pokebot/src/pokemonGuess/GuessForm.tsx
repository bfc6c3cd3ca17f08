import { suggestNames } from '@guildhall/rules/pokemonNames';
import { Button, Skeleton } from '@guildhall/ui';
import clsx from 'clsx';
import { type FormEvent, lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { Schemas } from '../api/api';
import type { Turn } from '../rounds/gameRules';
import shake from '../rounds/shake.module.css';
import styles from './GuessForm.module.css';
import { GuessPreview } from './GuessPreview';

// It outweighs the rest of the page, which need not wait for it.
const ComboBox = lazy(async () => ({ default: (await import('@guildhall/ui/combobox')).ComboBox }));

interface GuessFormProps {
  game: 'footprint' | 'cries';
  pokemons: Schemas['PokemonName'][];
  turn: Turn;
}

export function GuessForm({ game, pokemons, turn }: GuessFormProps): ReactNode {
  const [text, setText] = useState('');
  const name = text.trim();
  const suggestions = useMemo(
    () =>
      suggestNames(pokemons, text).map(({ name, index }) => ({
        id: index,
        label: name,
        detail: `#${index}`,
      })),
    [pokemons, text],
  );

  function edit(next: string): void {
    if (next === text) return;
    setText(next);
    turn.clearRefusal();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (name) turn.submit(name, () => setText(''));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <GuessPreview game={game} name={name} />
      <Suspense fallback={<Skeleton shape="card" className={styles.field} height="2.75rem" />}>
        <ComboBox
          label="Your guess"
          hideLabel
          placeholder="Type your guess here!"
          className={clsx(styles.field, turn.isShaking && shake.shaking)}
          value={text}
          onChange={edit}
          suggestions={suggestions}
          error={turn.refusal}
        />
      </Suspense>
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
