import clsx from 'clsx';
import { type ComponentProps, type MouseEvent, type ReactNode, useId } from 'react';
import { Spinner } from '../feedback/Spinner';
import styles from './Button.module.css';
import { type ButtonLook, buttonLook } from './buttonLook';
import { useDoubleTap } from './useDoubleTap';

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, but keeps the focus. */
  pending?: boolean;
  /** Disables the button, and says why beneath it. */
  disabledReason?: string | null;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    variant,
    size,
    icon,
    fullWidth,
    pending,
    disabledReason,
    className,
    children,
    onClick,
    disabled,
    ...rest
  } = props;
  const reasonId = useId();
  const doubleTap = useDoubleTap(reasonId, 'pending' in props);
  const ignoresPresses = Boolean(pending || disabledReason || rest['aria-disabled'] === true);

  function handleClick(event: MouseEvent<HTMLButtonElement>): void {
    // Cancelling the click also stops a form's submission, by button or by Enter.
    if (ignoresPresses || doubleTap.isTail(event)) event.preventDefault();
    else onClick?.(event);
  }

  const button = (
    <button
      type="button"
      {...rest}
      {...buttonLook({ variant, size, fullWidth }, className)}
      disabled={disabled && !ignoresPresses}
      aria-disabled={ignoresPresses || doubleTap.isSettling || undefined}
      data-settling={(doubleTap.isSettling && !ignoresPresses && !disabled) || undefined}
      data-button={reasonId}
      aria-busy={pending || undefined}
      aria-describedby={clsx(rest['aria-describedby'], disabledReason && reasonId) || undefined}
      onClick={handleClick}
    >
      {pending ? <Spinner size="1.15em" /> : icon}
      {children}
    </button>
  );

  // The wrapper stays while a reason comes and goes, or the button would remount and lose focus.
  if (!('disabledReason' in props)) return button;
  return (
    <span className={clsx(styles.withReason, fullWidth && styles.fullWidth)} data-with-reason>
      {button}
      {disabledReason && (
        <span id={reasonId} className={styles.reason}>
          {disabledReason}
        </span>
      )}
    </span>
  );
}
