import { Badge, Cluster, Sprite, VisuallyHidden } from '@guildhall/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { VERDICT_TEXTS } from './attributes';

export function HistoryPokemon({ guess }: { guess: Schemas['HistoryGuess'] }): ReactNode {
  const hints = guess.correct ? undefined : guess.hints;
  return (
    <>
      <Sprite src={guess.guess_sprite} alt="" size={40} loading="lazy" />
      <div>
        <strong>{guess.guess}</strong>
        {hints && (
          <Cluster gap={1}>
            {hints.type1_match && <Badge tone="success">Type ✓</Badge>}
            {hints.generation_match && <Badge tone="success">Gen ✓</Badge>}
            <Badge tone="warning" icon={hints.dex_hint === 'bigger' ? <ArrowUp /> : <ArrowDown />}>
              Dex<VisuallyHidden>: {VERDICT_TEXTS[hints.dex_hint]}</VisuallyHidden>
            </Badge>
          </Cluster>
        )}
      </div>
    </>
  );
}
