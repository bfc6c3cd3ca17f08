import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import { useCapability } from '@guildhall/sdk';
import { Checkbox, Loaded, Stack } from '@guildhall/ui';
import { type Form, TextAreaInput, useField } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { useModule } from '../../../loading/useModule';
import { FormattedText } from '../../FormattedText';
import styles from './EventForm.module.css';
import type { EventValues } from './eventValues';

interface DescriptionFieldProps {
  form: Form<EventValues>;
  required: boolean;
}

export function DescriptionField({ form, required }: DescriptionFieldProps): ReactNode {
  const withOrganising = useCapability('event-organising');
  const { description, descriptionFormat } = form.values;
  const isMarkdown = descriptionFormat === 'markdown';
  const format = useField<EventValues, EventValues['descriptionFormat']>({
    form,
    name: 'descriptionFormat',
    label: 'Formatting',
  });

  return (
    <Stack gap={2}>
      <TextAreaInput
        form={form}
        name="description"
        label="Description"
        required={required}
        limit={EVENT_LIMITS.description}
        rows={isMarkdown ? 8 : undefined}
        hint={isMarkdown ? '**bold**, *italic*, # Heading, - list, [link](https://…)' : undefined}
      />
      {withOrganising && (
        <Checkbox
          label="Format with Markdown"
          checked={isMarkdown}
          onChange={({ target }) => format.onChange(target.checked ? 'markdown' : 'text')}
        />
      )}
      {isMarkdown && description && <Preview text={description} />}
    </Stack>
  );
}

/** Drawn by the code that the server uses. Nobody else's browser needs that. */
function Preview({ text }: { text: string }): ReactNode {
  const markdown = useModule('Markdown', () => import('@guildhall/rules/zephyr/markdown'));
  return (
    <section aria-label="Preview" className={styles.preview}>
      <p aria-hidden className={styles.caption}>
        Preview
      </p>
      <Loaded query={markdown} height={48} compact level={3}>
        {({ renderMarkdown }) => (
          <FormattedText html={renderMarkdown(text.slice(0, 2 * EVENT_LIMITS.description))} />
        )}
      </Loaded>
    </section>
  );
}
