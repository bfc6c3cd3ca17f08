import { cleanText, textLength } from '@guildhall/rules/common/text';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './Field';

interface TextAreaProps extends FieldProps, ComponentProps<'textarea'> {
  value: string;
  /** Shows a counter that counts as the server does. Text over the limit is flagged, never cut. */
  limit?: number;
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  limit,
  ...textarea
}: TextAreaProps): ReactNode {
  const length = textLength(cleanText(textarea.value));
  const isOver = limit !== undefined && length > limit;
  const counter = limit !== undefined && (
    <span data-over={isOver || undefined}>
      {length}/{limit}
    </span>
  );
  const shownError = error || (isOver ? `Use at most ${limit} characters` : null);
  return (
    <Field {...{ label, hideLabel, hint, className, id }} error={shownError} aside={counter}>
      {(control) => <textarea rows={4} {...textarea} {...control} />}
    </Field>
  );
}
