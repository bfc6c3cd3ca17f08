import type { Day } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { Grid, TextField } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface RangeFieldsProps {
  range: DayRange;
  min?: Day;
  error?: string;
  onChange: (range: DayRange) => void;
}

export function RangeFields({ range, min, error, onChange }: RangeFieldsProps): ReactNode {
  const { from, to } = range;
  return (
    <Grid min="9.5rem" gap={3}>
      <TextField
        type="date"
        label="First day"
        required
        min={min}
        value={from}
        onChange={({ target }) => onChange({ from: target.value, to })}
      />
      <TextField
        type="date"
        label="Last day"
        required
        min={from}
        value={to}
        error={error}
        onChange={({ target }) => onChange({ from, to: target.value })}
      />
    </Grid>
  );
}
