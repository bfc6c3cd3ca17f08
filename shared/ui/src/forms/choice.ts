import type { ReactNode } from 'react';

export interface Choice<Value extends string> {
  value: Value;
  label: ReactNode;
  icon?: ReactNode;
}

/** Props of a control that picks one of a few options. */
export interface ChoiceProps<Value extends string, Option = Choice<Value>> {
  /** The group's name. */
  label: string;
  options: readonly Option[];
  value: Value | null;
  onChange: (value: NoInfer<Value>) => void;
}
