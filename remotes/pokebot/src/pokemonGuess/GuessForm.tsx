import { suggestNames } from '@guildhall/rules/pokebot/pokemonNames';
import { useCapability } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import clsx from 'clsx';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { api, type Schemas } from '../api/api';
import type { Turn } from '../rounds/gameRules';
import shake from '../rounds/shake.module.css';
import styles from './GuessForm.module.css';
import { GuessPreview } from './GuessPreview';
import { NameField } from './NameField';

interface GuessFormProps {
  game: 'footprint' | 'cries';
  pokemons: Schemas['PokemonName'][];
  turn: Turn;
}

export function GuessForm({ game, pokemons, turn }: GuessFormProps): ReactNode {
  const [text, setText] = useState(turn.unsent);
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

type Names = Schemas['PokemonName'][];

/** The names to suggest. Where the server offers them apart, a live update need not resend them. */
function useNames(sentWithRound: Names): Names {
  const options = { enabled: useCapability('pokebot-names'), staleTime: Number.POSITIVE_INFINITY };
  return api.useQuery('get', '/pokebot/names', {}, options).data?.pokemons ?? sentWithRound;
}
