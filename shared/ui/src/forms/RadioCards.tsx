import { type ReactNode, useId } from 'react';
import { Grid } from '../layout/Grid';
import type { Choice, ChoiceProps } from './choice';
import styles from './RadioCards.module.css';

interface RadioCard<Value extends string> extends Choice<Value> {
  description?: ReactNode;
  /** A picture of the choice, above its label. */
  preview?: ReactNode;
  disabled?: boolean;
}

interface RadioCardsProps<Value extends string> extends ChoiceProps<Value, RadioCard<Value>> {
  hideLabel?: boolean;
}

export function RadioCards<Value extends string>({
  label,
  hideLabel,
  options,
  value,
  onChange,
}: RadioCardsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset aria-label={label}>
      {!hideLabel && <legend className={styles.legend}>{label}</legend>}
      <Grid min="11rem" gap={3}>
        {options.map((option) => (
          <label key={option.value} className={styles.card}>
            {option.preview && (
              <span className={styles.wide} aria-hidden>
                {option.preview}
              </span>
            )}
            <span className={styles.label}>
              {option.icon}
              {option.label}
            </span>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
              className={styles.radio}
            />
            {option.description && <span className={styles.description}>{option.description}</span>}
          </label>
        ))}
      </Grid>
    </fieldset>
  );
}
