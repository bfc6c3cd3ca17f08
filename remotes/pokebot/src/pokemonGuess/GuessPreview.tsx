import { Spinner, Sprite, useSettled } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { Egg } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, bodyOf } from '../api/api';
import styles from './GuessPreview.module.css';

const DEBOUNCE_MS = 300;

interface GuessPreviewProps {
  game: 'footprint' | 'cries';
  name: string;
  /** Whether some name begins like this, so that it is too early to say that none matches. */
  mayMatch: boolean;
}

/** The sprite of the Pokémon being typed, once the typing pauses. */
export function GuessPreview({ game, name, mayMatch }: GuessPreviewProps): ReactNode {
  const pokemon = useSettled(name, DEBOUNCE_MS);
  const preview = useQuery({
    queryKey: ['preview', pokemon],
    queryFn: () => bodyOf(api.client.POST(`/pokebot/${game}/query`, { body: { pokemon } })),
    enabled: pokemon !== '',
    // A POST that gets no answer refetches every query, and so must not be among them.
    staleTime: 'static',
  });

  function content(): ReactNode {
    const unknown = <Egg size={26} />;
    if (name === '' || pokemon === '' || preview.isError) return unknown;
    if (!preview.data) return <Spinner />;
    if (!preview.data.sprite) return mayMatch ? unknown : 'No match';
    return <Sprite src={preview.data.sprite} alt={`Preview of ${pokemon}`} size={48} />;
  }

  return <div className={styles.preview}>{content()}</div>;
}
