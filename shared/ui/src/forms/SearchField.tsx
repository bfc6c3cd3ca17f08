import { Search, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { IconButton } from '../actions/IconButton';
import styles from './adorned.module.css';
import { Field, type FieldProps } from './Field';

interface SearchFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'onChange' | 'ref'> {
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({
  label,
  hideLabel = true,
  hint,
  error,
  className,
  id,
  onChange,
  ...input
}: SearchFieldProps): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);

  function clear(): void {
    onChange('');
    inputRef.current?.focus();
  }

  return (
    <Field {...{ label, hideLabel, hint, error, className, id }}>
      {(control) => (
        <div className={styles.adorned}>
          <Search size={20} className={styles.lead} />
          <input
            type="search"
            placeholder={label}
            autoComplete="off"
            {...input}
            {...control}
            ref={inputRef}
            onChange={(event) => onChange(event.target.value)}
          />
          {input.value && (
            <span className={styles.trail}>
              <IconButton label="Clear" size="sm" icon={<X />} onClick={clear} />
            </span>
          )}
        </div>
      )}
    </Field>
  );
}
