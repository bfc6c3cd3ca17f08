import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import styles from './tabs.module.css';

interface NavTabsProps {
  label: string;
  /** `NavTab` links. */
  children: ReactNode;
}

/** Links between sibling pages. On a phone they share one bar, with about five to a row. */
export function NavTabs({ label, children }: NavTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.list}>
      {children}
    </nav>
  );
}

/** Looks selected when it has `aria-current="page"`, which a router's `NavLink` sets. */
export function NavTab<As extends ElementType = 'a'>({
  as,
  icon,
  children,
  ...rest
}: Polymorphic<As, { icon?: ReactNode }>): ReactNode {
  const Element: ElementType = as ?? 'a';
  return (
    <Element {...rest} className={styles.tab}>
      {icon}
      {children}
    </Element>
  );
}
