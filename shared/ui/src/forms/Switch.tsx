import type { ChangeEvent, ReactNode } from 'react';
import { Toggle, type ToggleProps } from './Toggle';

/** A setting that is on or off. A double tap turns it once. */
export function Switch({ onChange, ...props }: Omit<ToggleProps, 'role'>): ReactNode {
  function change(event: ChangeEvent<HTMLInputElement>): void {
    const isTail = event.nativeEvent instanceof MouseEvent && event.nativeEvent.detail > 1;
    if (!isTail) onChange?.(event);
  }
  return <Toggle {...props} role="switch" onChange={change} />;
}
