import { suggestNames } from '@guildhall/rules/pokemonNames';
import { Skeleton, TextField } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import type { Schemas } from '../api/api';

interface NameFieldProps {
  pokemons: Schemas['PokemonName'][];
  value: string;
  error: string | null;
  className?: string;
  onChange(text: string): void;
}

const TEXTS = { label: 'Your guess', hideLabel: true, placeholder: 'Type your guess here!' };

/** A field that suggests names. Should the code for that not load, a plain one still takes a guess. */
export function NameField({ pokemons, onChange, ...field }: NameFieldProps): ReactNode {
  // The combo box outweighs the rest of the page, which need not wait for it.
  const code = useQuery({
    queryKey: ['combobox'],
    queryFn: () => import('@guildhall/ui/combobox'),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const suggestions = useMemo(() => {
    const matches = suggestNames(pokemons, field.value);
    return matches.map(({ name, index }) => ({ id: index, label: name, detail: `#${index}` }));
  }, [pokemons, field.value]);

  if (code.data) {
    const { ComboBox } = code.data;
    return <ComboBox {...TEXTS} {...field} suggestions={suggestions} onChange={onChange} />;
  }
  if (code.isPending) return <Skeleton shape="card" className={field.className} height="2.75rem" />;
  return <TextField {...TEXTS} {...field} onChange={(event) => onChange(event.target.value)} />;
}
