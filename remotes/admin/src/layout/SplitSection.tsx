import { Section, Stack } from '@guildhall/ui';
import type { ComponentProps, ReactNode } from 'react';
import styles from './SplitSection.module.css';

/** A section whose heading stands beside its content, on screens with room for it. */
export function SplitSection({
  children,
  ...heading
}: Omit<ComponentProps<typeof Section>, 'className'>): ReactNode {
  return (
    <Section {...heading} className={styles.split}>
      <Stack gap={3}>{children}</Stack>
    </Section>
  );
}
