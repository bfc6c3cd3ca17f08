import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './adorned.module.css';
import { Field, type FieldProps } from './Field';

type SelectProps = FieldProps & ComponentProps<'select'>;

/** A native select; its children are `option` elements. */
export function Select({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  ...select
}: SelectProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className, id }}>
      {(control) => (
        <div className={styles.adorned}>
          <select {...select} {...control} />
          <ChevronDown size={20} className={styles.chevron} />
        </div>
      )}
    </Field>
  );
}
