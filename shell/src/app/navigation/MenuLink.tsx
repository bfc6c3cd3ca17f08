import type { MenuEntry } from '@guildhall/sdk/contract';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import styles from './menu.module.css';

export function MenuLink({ label, path, icon }: MenuEntry): ReactNode {
  const isCurrent = useLocation().pathname === path;
  return (
    <Link to={path} className={styles.item} aria-current={isCurrent ? 'page' : undefined}>
      <NamedIcon name={icon} />
      {label}
    </Link>
  );
}
