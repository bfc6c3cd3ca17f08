import { Cluster, Sprite, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

interface RevealedPokemonProps {
  answer: Schemas['RoundAnswer'];
  /** The round's clue, in small. */
  children: ReactNode;
}

export function RevealedPokemon({ answer, children }: RevealedPokemonProps): ReactNode {
  return (
    <Stack gap={2} align="center">
      <Sprite src={answer.sprite} alt="" size={128} />
      <Cluster gap={3} justify="center">
        <h3>
          {answer.name} {answer.dex && <small>#{answer.dex}</small>}
        </h3>
        {children}
      </Cluster>
    </Stack>
  );
}
