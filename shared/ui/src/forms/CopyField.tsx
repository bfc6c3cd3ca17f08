import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from '../actions/IconButton';
import styles from './adorned.module.css';
import { Field, type FieldProps } from './Field';

interface CopyFieldProps extends Omit<FieldProps, 'error'> {
  value: string;
}

/** A read-only value, such as a link or a token, with a button that copies it. */
export function CopyField({ value, ...field }: CopyFieldProps): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  const [lastTry, setLastTry] = useState<{ value: string; copied: boolean }>();
  const outcome = lastTry?.value === value ? lastTry : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setLastTry({ value, copied: true });
    } catch {
      // The clipboard is missing on plain HTTP, and a browser may refuse it anywhere.
      inputRef.current?.select();
      setLastTry({ value, copied: false });
    }
  }

  return (
    <Field
      {...field}
      aside={<span role="status">{outcome?.copied && 'Copied!'}</span>}
      error={
        outcome && !outcome.copied
          ? 'Your browser blocked copying. Copy the selected text instead.'
          : null
      }
    >
      {(control) => (
        <div className={styles.adorned}>
          <input
            {...control}
            ref={inputRef}
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
          />
          <span className={styles.trail}>
            <IconButton
              label="Copy"
              size="sm"
              icon={outcome?.copied ? <Check /> : <Copy />}
              onClick={copy}
            />
          </span>
        </div>
      )}
    </Field>
  );
}
