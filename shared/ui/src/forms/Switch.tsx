import type { ReactNode } from 'react';
import { Toggle, type ToggleProps } from './Toggle';

/** A setting that is on or off. */
export function Switch(props: Omit<ToggleProps, 'role'>): ReactNode {
  return <Toggle {...props} role="switch" />;
}
