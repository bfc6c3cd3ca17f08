import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './Field';

type TextFieldProps = FieldProps & ComponentProps<'input'>;

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className, id }}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}
