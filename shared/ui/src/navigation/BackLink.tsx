import { ArrowLeft } from 'lucide-react';
import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import styles from './BackLink.module.css';

export function BackLink<As extends ElementType = 'a'>({
  as,
  children,
  ...rest
}: Polymorphic<As>): ReactNode {
  const Element: ElementType = as ?? 'a';
  return (
    <Element {...rest} className={styles.link}>
      <ArrowLeft size={18} />
      {children}
    </Element>
  );
}
