import clsx from 'clsx';
import { type ChangeEvent, type ComponentProps, type ReactNode, useId } from 'react';
import styles from './Toggle.module.css';

interface ToggleProps extends Omit<ComponentProps<'input'>, 'type'> {
  label: ReactNode;
  /** What it does, or why it is disabled. */
  description?: ReactNode;
}

/** What a checkbox and a switch share: a native input and a row that is all label. */
function Toggle({ label, description, className, ...input }: ToggleProps): ReactNode {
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

/** A yes or no that is sent with its form. */
export function Checkbox(props: Omit<ToggleProps, 'role'>): ReactNode {
  return <Toggle {...props} />;
}

/** A setting that is on or off. A double tap turns it once. */
export function Switch({ onChange, ...props }: Omit<ToggleProps, 'role'>): ReactNode {
  function change(event: ChangeEvent<HTMLInputElement>): void {
    const isTail = event.nativeEvent instanceof MouseEvent && event.nativeEvent.detail > 1;
    if (!isTail) onChange?.(event);
  }
  return <Toggle {...props} role="switch" onChange={change} />;
}
