import { useLayoutEffect } from 'react';
import {
  type FieldPath,
  type FieldPathByValue,
  type FieldValues,
  useController,
} from 'react-hook-form';
import type { FieldEntry, Form } from './useForm';

/** Ties an input to the field of its form that has this name, and holds this type. */
export interface InputProps<Values extends FieldValues, Value> {
  form: Form<Values>;
  name: FieldPathByValue<Values, Value | null | undefined>;
  label: string;
}

interface FieldOptions<Value> {
  check?(value: Value): string | null;
  /** Puts a value into words, for when two people changed it. */
  describe?(value: Value): string;
}

interface FieldControl<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  error: string | null;
}

/** Tells the form of a field while that is mounted, and returns the message to show at it. */
export function useEntry<Values extends FieldValues>(
  { parts }: Form<Values>,
  name: string,
  own: FieldEntry,
  isEdited = false,
): string | null {
  const { fields, problems, refusal, showsProblems } = parts;
  const problem = problems[name] || own.problem;
  useLayoutEffect(() => {
    fields.set(name, { ...own, problem });
    return () => void fields.delete(name);
  });
  const isShown = showsProblems === 'all' || (showsProblems === 'edited' && isEdited);
  return (isShown && problem) || (refusal?.path === name ? refusal.message : null);
}

/** Makes an input of any control: `<Calendar {...useField({ form, name: 'date', label })} />`. */
export function useField<Values extends FieldValues, Value>(
  { form, name, label }: InputProps<Values, Value>,
  { check, describe }: FieldOptions<Value> = {},
): FieldControl<Value> {
  const path: FieldPath<Values> = name;
  const { field, fieldState } = useController({ control: form.parts.control, name: path });
  const entry = { label, describe, problem: check?.(field.value) ?? null };
  const error = useEntry(form, name, entry, fieldState.isDirty || form.parts.isRestored);
  return { label, value: field.value, onChange: field.onChange, error };
}
