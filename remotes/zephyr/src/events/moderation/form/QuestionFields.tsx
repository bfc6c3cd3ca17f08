import { cleanText, isolate, textLength } from '@guildhall/rules/common/text';
import { QUESTION_LIMITS } from '@guildhall/rules/zephyr/questions';
import { Alert, TextArea } from '@guildhall/ui';
import { CheckboxInput, FieldList, type Form, TextInput, useField } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../../api/types';
import type { EventValues } from './eventValues';

interface QuestionFieldsProps {
  form: Form<EventValues>;
  event?: ClubEvent;
}

export function QuestionFields({ form, event }: QuestionFieldsProps): ReactNode {
  const isKept = (id: number) => form.values.questions.some((question) => question.id === id);
  const removed = event?.attendeesCount ? event.questions?.filter(({ id }) => !isKept(id)) : [];
  return (
    <>
      <FieldList
        form={form}
        name="questions"
        label="Sign-up questions"
        noun="question"
        blank={{ label: '', required: false, choices: [] }}
        max={QUESTION_LIMITS.questions}
        ordered
      >
        {(row, index) => (
          <>
            <TextInput
              form={form}
              name={`${row}.label`}
              label={`Question ${index + 1}`}
              required
              limit={QUESTION_LIMITS.label}
            />
            <ChoicesInput form={form} name={`${row}.choices`} />
            <CheckboxInput form={form} name={`${row}.required`} label="Needs an answer" />
          </>
        )}
      </FieldList>
      {removed?.map(({ id, label }) => (
        <Alert key={id} tone="warning">
          Saving deletes the answers to "{isolate(label)}".
        </Alert>
      ))}
    </>
  );
}

function checkChoices(lines: string[] = []): string | null {
  const choices = lines.map(cleanText).filter(Boolean);
  if (choices.length > QUESTION_LIMITS.choices) {
    return `There can be at most ${QUESTION_LIMITS.choices} choices`;
  }
  if (choices.every((choice) => textLength(choice) <= QUESTION_LIMITS.choice)) return null;
  return `A choice can be at most ${QUESTION_LIMITS.choice} characters long`;
}

function ChoicesInput({
  form,
  name,
}: {
  form: Form<EventValues>;
  name: `questions.${number}.choices`;
}): ReactNode {
  const { value, onChange, ...field } = useField<EventValues, string[] | undefined>(
    { form, name, label: 'Choices' },
    { check: checkChoices },
  );
  return (
    <TextArea
      {...field}
      rows={Math.min(8, Math.max(2, value?.length ?? 0))}
      hint="One a line. Without any, people type their answer."
      value={value?.join('\n') ?? ''}
      onChange={({ target }) => onChange(target.value ? target.value.split('\n') : [])}
    />
  );
}
