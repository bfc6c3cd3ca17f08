import type { AnyRules } from '@guildhall/rules/zephyr/clubRules';
import { Alert } from '@guildhall/ui';
import { type Form, useField } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import styles from './RulesSection.module.css';

const DAYS = Array.from({ length: 31 }, (_, index) => index + 1);

export function GrantDays({ form }: { form: Form<AnyRules> }): ReactNode {
  const { label, value, onChange, error } = useField<AnyRules, number[]>(
    { form, name: 'tokens.grant_days', label: 'Days of the month with a refresh' },
    { check: (days) => (days.length === 0 ? 'Choose at least one day.' : null) },
  );

  function toggle(day: number): void {
    onChange(DAYS.filter((one) => value.includes(one) !== (one === day)));
  }

  return (
    <fieldset className={styles.grantDays}>
      <legend>{label}</legend>
      <div>
        {DAYS.map((day) => (
          <button
            key={day}
            type="button"
            aria-pressed={value.includes(day)}
            onClick={() => toggle(day)}
          >
            {day}
          </button>
        ))}
      </div>
      {value.some((day) => day > 28) && <small>In a shorter month, it is the last day.</small>}
      {error && <Alert tone="danger">{error}</Alert>}
    </fieldset>
  );
}
