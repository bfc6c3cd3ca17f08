import { isolate } from '@guildhall/rules/common/text';
import { isFull } from '@guildhall/rules/zephyr/events';
import { type Answers, QUESTION_LIMITS, type Question } from '@guildhall/rules/zephyr/questions';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { DialogForm, type Form, SelectInput, TextAreaInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { answersDraft, useWelcome } from './attendance';

/** A form takes a name of digits alone for a place in a list. */
type AnswerValues = Record<`q${number}`, string>;

interface AnswersDialogProps {
  event: ClubEvent;
  isJoining?: boolean;
  onClose: () => void;
}

/** The event's questions: on the way in, or for a guest who changes their answers. */
export function AnswersDialog({ event, isJoining, onClose }: AnswersDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const welcome = useWelcome(event);
  const { id, questions = [], answers: saved } = event;

  function answersIn(values: Partial<AnswerValues>): Answers {
    const given = questions.filter((question) => values[`q${question.id}`] !== undefined);
    return Object.fromEntries(
      given.map((question) => [question.id, values[`q${question.id}`] ?? '']),
    );
  }

  async function join(answers: Answers): Promise<void> {
    const { data } = await api.client.POST('/zephyr/events/join', {
      body: { eventId: id, answers },
    });
    if (data) welcome(data);
  }

  async function change(answers: Answers): Promise<void> {
    await api.client.PATCH('/zephyr/events/{id}/answers', {
      params: { path: { id } },
      body: { answers },
    });
    toast.success('Your answers are saved.');
  }

  const form = useForm<AnswerValues>({
    draft: answersDraft(event, isJoining ? 'join' : 'change'),
    saved: Object.fromEntries(questions.map(({ id }) => [`q${id}`, saved?.[id] ?? ''])),
    submit: ({ values, changes }) =>
      isJoining ? join(answersIn(values)) : change(answersIn(changes)),
    failure: isJoining ? 'Failed to join' : 'Failed to save your answers',
    onSaved() {
      onClose();
      return invalidate('/zephyr/events');
    },
  });
  const joinLabel = isFull(event) ? 'Join Waitlist' : 'Join';

  return (
    <DialogForm
      form={form}
      title={isJoining ? `Join ${isolate(event.title)}` : 'Your answers'}
      description="Only you and the organisers see your answers. They are final once the event has started."
      submitLabel={isJoining ? joinLabel : 'Save Answers'}
      onClose={onClose}
    >
      {questions.map((question) => (
        <AnswerInput
          key={question.id}
          form={form}
          question={question}
          saved={saved?.[question.id]}
        />
      ))}
    </DialogForm>
  );
}

interface AnswerInputProps {
  form: Form<AnswerValues>;
  question: Question;
  saved?: string;
}

function AnswerInput({ form, question, saved }: AnswerInputProps): ReactNode {
  const { id, label, required, choices } = question;
  const input = { form, label, required, hint: required ? undefined : 'Optional' };
  if (!choices) {
    return <TextAreaInput {...input} name={`q${id}`} rows={2} limit={QUESTION_LIMITS.answer} />;
  }
  // An answer stays good when its choice has since been taken away.
  const offered = saved && !choices.includes(saved) ? [...choices, saved] : choices;
  const options = [
    { value: '', label: required ? 'Choose…' : 'No answer' },
    ...offered.map((choice) => ({ value: choice, label: choice })),
  ];
  return <SelectInput {...input} name={`q${id}`} options={options} />;
}
