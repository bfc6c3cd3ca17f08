import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './Toggle.module.css';

export interface ToggleProps extends Omit<ComponentProps<'input'>, 'type'> {
  label: ReactNode;
  /** What it does, or why it is disabled. */
  description?: ReactNode;
}

/** What a checkbox and a switch share: a native input and a row that is all label. */
export function Toggle({ label, description, className, ...input }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <label className={clsx(styles.row, className)}>
      <input
        aria-labelledby={`${id}-label`}
        aria-describedby={description ? `${id}-description` : undefined}
        {...input}
        type="checkbox"
        className={input.role === 'switch' ? styles.switch : styles.checkbox}
      />
      <span className={styles.text}>
        <span id={`${id}-label`} className={styles.label}>
          {label}
        </span>
        {description && (
          <span id={`${id}-description`} className={styles.description}>
            {description}
          </span>
        )}
      </span>
    </label>
  );
}
