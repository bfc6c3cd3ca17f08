import { Section } from '@guildhall/ui';
import type { ComponentProps, ReactNode } from 'react';
import styles from './SplitSection.module.css';

/** A section whose heading stands beside its content, on screens with room for it. */
export function SplitSection(props: Omit<ComponentProps<typeof Section>, 'className'>): ReactNode {
  return <Section {...props} className={styles.split} />;
}
