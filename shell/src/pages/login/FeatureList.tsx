import { Emblem, Illustration } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import styles from './FeatureList.module.css';

const FEATURES = [
  { icon: 'calendar', tone: 'accent', text: 'Join events and see who else is coming' },
  { icon: 'monitor', tone: 'success', text: 'Reserve equipment for training nights' },
  { icon: 'gamepad-2', tone: 'primary', text: 'Choose a Pokémon partner and train it' },
  { icon: 'trophy', tone: 'warning', text: 'Play the daily games and climb the leaderboard' },
] as const;

export function FeatureList(): ReactNode {
  return (
    <div className={styles.features}>
      <Illustration name="pokebot" />
      <ul className={styles.list}>
        {FEATURES.map(({ icon, tone, text }) => (
          <li key={icon}>
            <Emblem tone={tone}>
              <NamedIcon name={icon} />
            </Emblem>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
