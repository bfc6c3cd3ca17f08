import { formatNumber } from '@guildhall/rules/common/counted';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../actions/IconButton';
import { Field, type FieldProps } from './Field';
import styles from './Stepper.module.css';

interface StepperProps extends FieldProps {
  value: number;
  /** Gets the number that is shown, allowed or not, and `NaN` when none is. */
  onChange: (value: number) => void;
  min: number;
  max: number;
  /** The lowest number that may be typed, where that is below what the buttons reach. */
  typedMin?: number;
  disabled?: boolean;
}

export function rangeProblem(
  label: string,
  value: number,
  min: number,
  max: number,
): string | null {
  if (Number.isInteger(value) && value >= min && value <= max) return null;
  return `${label} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}`;
}

/** A whole number between two limits. One typed outside them is flagged, never swapped for another. */
export function Stepper({
  value,
  onChange,
  min,
  max,
  typedMin = min,
  disabled,
  error,
  ...field
}: StepperProps): ReactNode {
  const isEmpty = Number.isNaN(value);

  function step(by: number): void {
    onChange(isEmpty ? min : Math.max(min, Math.min(max, Math.round(value + by))));
  }

  return (
    <Field {...field} error={error || rangeProblem(field.label, value, typedMin, max)}>
      {(control) => (
        <div className={styles.stepper}>
          <IconButton
            label="Decrease"
            variant="secondary"
            icon={<Minus />}
            aria-disabled={disabled || value <= min}
            onClick={() => step(-1)}
          />
          <input
            {...control}
            type="number"
            inputMode="numeric"
            min={typedMin}
            max={max}
            disabled={disabled}
            value={isEmpty ? '' : value}
            onChange={({ target }) => onChange(target.value ? Number(target.value) : Number.NaN)}
          />
          <IconButton
            label="Increase"
            variant="secondary"
            icon={<Plus />}
            aria-disabled={disabled || value >= max}
            onClick={() => step(1)}
          />
        </div>
      )}
    </Field>
  );
}
