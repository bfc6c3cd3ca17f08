import { useClub, useToday } from '@guildhall/sdk';
import { Logo, Name } from '@guildhall/ui';
import { Code, Gamepad2, Heart, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import styles from './Footer.module.css';

const OUTSIDE_LINKS = [
  { key: 'community', label: 'Discord server', Icon: MessagesSquare },
  { key: 'games', label: 'Our games', Icon: Gamepad2 },
  { key: 'donation', label: 'Donate', Icon: Heart },
  { key: 'repository', label: 'Source code', Icon: Code },
];

export function Footer(): ReactNode {
  const { name, logo, links, madeBy } = useClub();
  const year = useToday().slice(0, 4);
  return (
    <footer className={styles.footer}>
      <div className={styles.content}>
        <Logo src={logo} name={name} size={32} />
        <ul className={styles.links}>
          {OUTSIDE_LINKS.map(({ key, label, Icon }) => {
            const href = links[key];
            return (
              href && (
                <li key={key}>
                  <a href={href} target="_blank" rel="noopener noreferrer">
                    <Icon size={18} />
                    {label}
                  </a>
                </li>
              )
            );
          })}
          <li>
            <Link to="/privacy">Privacy</Link>
          </li>
        </ul>
        <p className={styles.small}>
          © {year} <Name>{name}</Name>
          {madeBy && (
            <>
              {' '}
              · Made by <Name>{madeBy}</Name>
            </>
          )}
        </p>
      </div>
    </footer>
  );
}
