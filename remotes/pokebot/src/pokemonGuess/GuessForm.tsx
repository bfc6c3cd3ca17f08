import { suggestNames } from '@guildhall/rules/pokebot/pokemonNames';
import { Button } from '@guildhall/ui';
import clsx from 'clsx';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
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
  const suggestions = useMemo(() => suggestNames(names, text), [names, text]);

  function edit(next: string): void {
    setText(next);
    turn.clearRefusal();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    // In practice, the next guess may be half typed by the time this one is accepted.
    if (name) turn.submit(name, () => setText((typed) => (typed === text ? '' : typed)));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <GuessPreview game={game} name={name} mayMatch={suggestions.length > 0} />
      <NameField
        matches={suggestions}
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
