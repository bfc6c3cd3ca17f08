import { useClub, useUser } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import logo from '@guildhall/ui/brand/logo.svg';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import styles from './Hero.module.css';

const ORBITING_ICONS = ['gamepad-2', 'calendar', 'trophy', 'monitor'];

/** A club name of more letters gets a smaller heading, so that its words stay whole on a phone. */
const LONG_NAME = 12;

function Crest({ name }: { name: string }): ReactNode {
  const [logoFailed, setLogoFailed] = useState(false);
  return (
    <div className={styles.crest}>
      {logoFailed ? (
        <strong>{name}</strong>
      ) : (
        <img src={logo} alt="" width={176} height={176} onError={() => setLogoFailed(true)} />
      )}
      {ORBITING_ICONS.map((icon) => (
        <span key={icon} className={styles.token}>
          <NamedIcon name={icon} size={26} />
        </span>
      ))}
    </div>
  );
}

export function Hero(): ReactNode {
  const { name } = useClub();
  const user = useUser();
  return (
    <div className={styles.hero}>
      <div className={styles.text}>
        <h1 data-long={name.length > LONG_NAME || undefined}>
          Welcome to <span>{name}</span>
        </h1>
        <p>
          Join the next event, claim a seat for training night, and play today's games together.
        </p>
        <div className={styles.actions}>
          <ButtonLink as={Link} to={user ? '/user' : '/login'} size="lg">
            {user ? 'Your Profile' : 'Get Started'}
          </ButtonLink>
          <ButtonLink as={Link} to="/pokebot" size="lg" variant="secondary">
            Your Pokebot
          </ButtonLink>
        </div>
      </div>
      <Crest name={name} />
    </div>
  );
}
