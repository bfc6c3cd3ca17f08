import { useClub, useUser } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import mark from '@guildhall/ui/brand/logo.svg';
import { type ReactNode, useState } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { Link } from '../../platform/routing/Link';
import { useAbout } from '../../platform/shell/ShellContext';
import styles from './Hero.module.css';

const ORBITING_ICONS = ['gamepad-2', 'calendar', 'trophy', 'monitor'];

/** A club name of more letters gets a smaller heading, so that its words stay whole on a phone. */
const LONG_NAME = 12;

function Crest({ name, logo }: { name: string; logo: string }): ReactNode {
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

function asSentence(phrases: string[]): string {
  const text = new Intl.ListFormat('en').format(phrases);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** `compact` leaves the first screen to the member's week. */
export function Hero({ compact }: { compact?: boolean }): ReactNode {
  const { name, welcome, logo } = useClub();
  const user = useUser();
  const size = compact ? 'sm' : 'lg';
  const invitations = useAbout((about) => about.invitations);
  const buttons = useAbout((about) => about.homeButton);
  const text = welcome ?? (!compact && invitations.length > 0 && asSentence(invitations));
  return (
    <div className={styles.hero} data-compact={compact || undefined}>
      <div className={styles.text}>
        <h1 data-long={name.length > LONG_NAME || undefined}>
          Welcome to <span translate="no">{name}</span>
        </h1>
        {text && <p>{text}</p>}
        <div className={styles.actions}>
          <ButtonLink as={Link} to={user ? '/user' : '/login'} size={size}>
            {user ? 'Your Profile' : 'Get Started'}
          </ButtonLink>
          {buttons.map(({ label, path }) => (
            <ButtonLink key={path} as={Link} to={path} size={size} variant="secondary">
              {label}
            </ButtonLink>
          ))}
        </div>
      </div>
      <Crest key={logo} name={name} logo={logo ?? mark} />
    </div>
  );
}
