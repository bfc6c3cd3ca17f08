import { isolate } from '@guildhall/rules/common/text';
import type { ReactNode } from 'react';

interface NameProps {
  children: string;
  className?: string;
}

/** A person's, team's or club's name. The browser does not translate it, and it turns no line around. */
export function Name({ children, className }: NameProps): ReactNode {
  return (
    <bdi translate="no" className={className}>
      {isolate(children)}
    </bdi>
  );
}
