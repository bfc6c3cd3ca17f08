import type { ReactNode } from 'react';
import type { Clue } from '../rounds/gameRules';
import styles from './Grate.module.css';

/** The round's clue, seen through the sentry's grate. */
export function Grate({ clue }: { clue: Clue }): ReactNode {
  return (
    <figure className={styles.grate}>
      <div>
        <Footprint clue={clue} />
      </div>
      <figcaption>
        {clue.clue_kind === 'shadow'
          ? 'A shadow, feet first. Each wrong guess shows more of it.'
          : 'A footprint. Whose is it?'}
      </figcaption>
    </figure>
  );
}

export function Footprint({ clue }: { clue: Clue }): ReactNode {
  if (!clue.footprint_img) return null;
  return (
    <img
      src={`data:image/png;base64,${clue.footprint_img}`}
      alt={clue.clue_kind === 'shadow' ? "The visitor's shadow" : "The visitor's footprint"}
      className={styles.print}
    />
  );
}
