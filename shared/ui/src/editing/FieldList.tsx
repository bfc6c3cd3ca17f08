import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type FieldArray,
  type FieldArrayPath,
  type FieldValues,
  useFieldArray,
} from 'react-hook-form';
import { Button } from '../actions/Button';
import { IconButton } from '../actions/IconButton';
import { returnFocus } from '../focus/returnFocus';
import { Problem } from '../forms/Field';
import { Cluster } from '../layout/Cluster';
import { Stack } from '../layout/Stack';
import styles from './editing.module.css';
import { useEntry } from './useField';
import type { Form } from './useForm';

interface FieldListProps<Values extends FieldValues, Name extends FieldArrayPath<Values>> {
  form: Form<Values>;
  name: Name;
  label: string;
  /** What one row is called, as in `question`. */
  noun: string;
  /** A new row. */
  blank: FieldArray<Values, Name>;
  max: number;
  /** Gives each row buttons that move it. */
  ordered?: boolean;
  /** Puts the whole list into words, for when two people changed it. */
  describe?(rows: FieldArray<Values, Name>[]): string;
  /** A row's inputs, named from its path: `${row}.label`. */
  children(row: `${Name}.${number}`, index: number): ReactNode;
}

/** Rows of inputs that can be added, removed and moved. The list is saved whole. */
export function FieldList<Values extends FieldValues, Name extends FieldArrayPath<Values>>({
  form,
  name,
  label,
  noun,
  blank,
  max,
  ordered,
  describe,
  children,
}: FieldListProps<Values, Name>): ReactNode {
  // Rows often have an `id` of their own, which is the library's default name for its key.
  const rows = useFieldArray({ control: form.parts.control, name, keyName: 'rowKey' });
  const count = rows.fields.length;
  const error = useEntry(form, name, { label, describe, problem: null });
  return (
    <Stack as="fieldset" gap={3} className={styles.list}>
      <legend className={styles.legend}>{label}</legend>
      {rows.fields.map(({ rowKey }, index) => (
        <fieldset
          key={rowKey}
          ref={returnFocus}
          aria-label={`${noun} ${index + 1}`}
          className={styles.row}
        >
          {children(`${name}.${index}`, index)}
          <Cluster gap={1} justify="end">
            {ordered && (
              <>
                <IconButton
                  label={`Move ${noun} ${index + 1} up`}
                  icon={<ArrowUp />}
                  aria-disabled={index === 0}
                  onClick={() => rows.move(index, index - 1)}
                />
                <IconButton
                  label={`Move ${noun} ${index + 1} down`}
                  icon={<ArrowDown />}
                  aria-disabled={index === count - 1}
                  onClick={() => rows.move(index, index + 1)}
                />
              </>
            )}
            <IconButton
              label={`Remove ${noun} ${index + 1}`}
              icon={<Trash2 />}
              pending={false}
              onClick={() => rows.remove(index)}
            />
          </Cluster>
        </fieldset>
      ))}
      {error && <Problem>{error}</Problem>}
      <Cluster>
        <Button
          variant="secondary"
          icon={<Plus />}
          disabledReason={count >= max ? `There can be at most ${max}.` : null}
          onClick={() => rows.append(blank)}
        >
          {`Add ${noun.charAt(0).toUpperCase()}${noun.slice(1)}`}
        </Button>
      </Cluster>
    </Stack>
  );
}
