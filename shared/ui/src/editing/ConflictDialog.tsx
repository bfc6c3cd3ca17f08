import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Button } from '../actions/Button';
import { Grid } from '../layout/Grid';
import { Dialog } from '../overlays/Dialog';
import styles from './editing.module.css';
import type { Form } from './useForm';

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (Array.isArray(value)) return value.map(inWords).join('\n');
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .filter(([key, item]) => key !== 'id' && item !== null && item !== false)
    .map(([key, item]) => (item === true ? key : inWords(item).replaceAll('\n', ', ')))
    .filter(Boolean)
    .join(' · ');
}

/** Shows both values of a field that two people changed, one field at a time. */
export function ConflictDialog<Values extends FieldValues>({
  form,
}: {
  form: Form<Values>;
}): ReactNode {
  const { conflicts, fields, choose, postpone } = form.parts;
  const [conflict] = conflicts;
  if (!conflict) return null;
  const { label = 'This', describe = inWords } = fields.get(conflict.path) ?? {};
  const sides = [
    { keep: 'theirs', title: 'Saved meanwhile', action: 'Use the Saved One' },
    { keep: 'mine', title: 'Yours', action: 'Use Mine' },
  ] as const;
  const more = conflicts.length > 1 ? ` There are ${conflicts.length} to choose.` : '';
  return (
    <Dialog
      key={conflict.path}
      title={`${label} was changed while you were editing`}
      description={`Nothing of yours is saved yet. Choose which to keep.${more}`}
      onClose={postpone}
    >
      <Grid min="13rem" gap={3}>
        {sides.map(({ keep, title, action }) => (
          <section key={keep} aria-label={title} className={styles.side}>
            <h3>{title}</h3>
            <p dir="auto" translate="no">
              {describe(conflict[keep]) || <i translate="yes">Empty</i>}
            </p>
            <Button variant="secondary" pending={false} onClick={() => choose(conflict, keep)}>
              {action}
            </Button>
          </section>
        ))}
      </Grid>
    </Dialog>
  );
}
