import { formatNumber } from '@guildhall/rules/common/counted';
import { type ReactNode, useEffect, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field } from '../forms/Field';
import styles from './editing.module.css';
import { type InputProps, useField } from './useField';

interface FileInputProps<Values extends FieldValues> extends InputProps<Values, File> {
  /** As for the native input: `.csv,text/csv`. */
  accept?: string;
  maxBytes: number;
  required?: boolean;
  hint?: ReactNode;
}

function describeSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1024) return `${formatNumber(kilobytes)} kB`;
  const tenths = Math.ceil((kilobytes * 10) / 1024);
  return `${tenths / 10} MB`;
}

/** The field holds a `File` or null. A draft leaves it out, so it is chosen again after a reload. */
export function FileInput<Values extends FieldValues>({
  accept,
  maxBytes,
  required,
  hint,
  ...input
}: FileInputProps<Values>): ReactNode {
  const { label, value, onChange, error } = useField<Values, File | null>(input, {
    check(file) {
      if (!file) return required ? `${input.label} is required` : null;
      if (file.size === 0) return `${file.name} is empty`;
      if (file.size <= maxBytes) return null;
      return `${input.label} can be at most ${describeSize(maxBytes)}, and ${file.name} is ${describeSize(file.size)}`;
    },
  });
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!value && ref.current) ref.current.value = '';
  }, [value]);

  return (
    <Field label={label} error={error} hint={hint ?? `Up to ${describeSize(maxBytes)}.`}>
      {(control) => (
        <input
          {...control}
          ref={ref}
          type="file"
          className={`${control.className} ${styles.file}`}
          accept={accept}
          required={required}
          onChange={({ target }) => onChange(target.files?.[0] ?? null)}
        />
      )}
    </Field>
  );
}

/** A file's bytes as a JSON body carries them. */
export function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
