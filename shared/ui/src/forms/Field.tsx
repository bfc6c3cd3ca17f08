import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { VisuallyHidden } from '../layout/VisuallyHidden';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  /** Goes on the whole field, not on its control. */
  className?: string;
  id?: string;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface FieldFrameProps extends FieldProps {
  /** Stands opposite the label, as a counter does. */
  aside?: ReactNode;
  children: (control: ControlProps) => ReactNode;
}

export function Problem({ id, children }: { id?: string; children: string }): ReactNode {
  return (
    <p id={id} role="alert" className={styles.error}>
      <CircleAlert size={16} />
      <span>{children}</span>
    </p>
  );
}

/** Ties a label, a hint and an error to one control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  aside,
  children,
}: FieldFrameProps): ReactNode {
  const ownId = useId();
  const controlId = id ?? ownId;
  const describedBy = clsx(
    error && `${ownId}-error`,
    hint && `${ownId}-hint`,
    aside && `${ownId}-aside`,
  );
  return (
    <div className={clsx(styles.field, className)}>
      {hideLabel ? (
        <VisuallyHidden as="label" htmlFor={controlId}>
          {label}
        </VisuallyHidden>
      ) : (
        <label htmlFor={controlId} className={styles.label}>
          {label}
        </label>
      )}
      {aside && (
        <span id={`${ownId}-aside`} className={styles.aside}>
          {aside}
        </span>
      )}
      {children({
        id: controlId,
        className: styles.control,
        'aria-describedby': describedBy || undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error && <Problem id={`${ownId}-error`}>{error}</Problem>}
      {hint && (
        <p id={`${ownId}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
