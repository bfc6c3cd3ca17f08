import { type ReactNode, useEffect, useState } from 'react';

interface ControlledProps<Value> {
  initial: Value;
  children: (value: Value, setValue: (value: Value) => void) => ReactNode;
}

/** Holds a controlled component's value in a story or a test, and follows Storybook's controls. */
export function Controlled<Value>({ initial, children }: ControlledProps<Value>): ReactNode {
  const [value, setValue] = useState(initial);
  useEffect(() => setValue(initial), [initial]);
  return children(value, setValue);
}
