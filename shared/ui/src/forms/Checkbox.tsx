import type { ReactNode } from 'react';
import { Toggle, type ToggleProps } from './Toggle';

/** A yes or no that is sent with its form. */
export function Checkbox(props: Omit<ToggleProps, 'role'>): ReactNode {
  return <Toggle {...props} />;
}
