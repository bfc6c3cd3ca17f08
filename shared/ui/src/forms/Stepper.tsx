import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../actions/IconButton';
import { Field, type FieldProps } from './Field';
import styles from './Stepper.module.css';

interface StepperProps extends FieldProps {
  value: number;
  onChange: (value: number) => void;
  min: number;
  max: number;
  /** The lowest number that may be typed, where that is below what the buttons reach. */
  typedMin?: number;
  disabled?: boolean;
}

/** A whole number between two limits. `onChange` only ever gets one that is within them. */
export function Stepper({
  value,
  onChange,
  min,
  max,
  typedMin = min,
  disabled,
  ...field
}: StepperProps): ReactNode {
  // What is being typed may pass through values that are not allowed, such as nothing at all.
  const [draft, setDraft] = useState<string | null>(null);

  function commit(next: number, lowest: number): void {
    onChange(Math.max(lowest, Math.min(max, Math.round(next))));
  }

  function type(text: string): void {
    setDraft(text);
    if (text !== '') commit(Number(text), typedMin);
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.stepper}>
          <IconButton
            label="Decrease"
            variant="secondary"
            icon={<Minus />}
            aria-disabled={disabled || value <= min}
            onClick={() => commit(value - 1, min)}
          />
          <input
            {...control}
            type="number"
            inputMode="numeric"
            min={typedMin}
            max={max}
            disabled={disabled}
            value={draft ?? value}
            onChange={(event) => type(event.target.value)}
            onBlur={() => setDraft(null)}
          />
          <IconButton
            label="Increase"
            variant="secondary"
            icon={<Plus />}
            aria-disabled={disabled || value >= max}
            onClick={() => commit(value + 1, min)}
          />
        </div>
      )}
    </Field>
  );
}
