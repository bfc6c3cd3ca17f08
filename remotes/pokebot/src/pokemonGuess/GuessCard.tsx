import { Card, Sprite } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { AttributeTiles } from './AttributeTiles';
import { attributesOf, type PokemonGuess } from './attributes';
import styles from './GuessCard.module.css';

interface GuessCardProps {
  guess: PokemonGuess;
  isFresh?: boolean;
  /** Stands beside the Pokémon's name, as its cry button does. */
  extra?: ReactNode;
}

export function GuessCard({ guess, isFresh, extra }: GuessCardProps): ReactNode {
  return (
    <Card as="li" padding="sm" className={styles.card}>
      <div className={styles.top}>
        <Sprite src={guess.guess_sprite} alt="" size={52} />
        <div className={styles.names}>
          <h3 translate="no">{guess.guess_name}</h3>
          <p>
            <Sprite src={guess.sprite} alt="" size={22} />
            <span translate={guess.is_mine ? undefined : 'no'}>
              {guess.is_mine ? 'You' : guess.username}
            </span>
          </p>
        </div>
        {extra}
      </div>
      <AttributeTiles attributes={attributesOf(guess)} isFresh={isFresh} />
    </Card>
  );
}
