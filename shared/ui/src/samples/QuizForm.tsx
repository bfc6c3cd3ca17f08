import type { ReactNode } from 'react';
import {
  type Changes,
  CheckboxInput,
  DialogForm,
  FieldList,
  FileInput,
  StepperInput,
  TextInput,
  useForm,
} from '../editing';
import { Grid } from '../layout/Grid';

export interface Quiz {
  title: string;
  team: { min: number; max: number };
  questions: { id?: number; label: string; required: boolean }[];
  poster: File | null;
}

export const SAMPLE_QUIZ: Quiz = {
  title: 'Quiz night',
  team: { min: 2, max: 4 },
  questions: [{ id: 1, label: 'Team name', required: true }],
  poster: null,
};

interface QuizFormProps {
  saved: Quiz;
  send(changes: Changes<Quiz>): Promise<unknown>;
  onClose(): void;
}

/** A form with a nested value, a list and a file, for stories and tests. */
export function QuizForm({ saved, send, onClose }: QuizFormProps): ReactNode {
  const form = useForm({
    draft: 'quiz',
    saved,
    check: ({ team }) => ({
      'team.min': team.max >= 2 && team.min > team.max && 'The smallest team is above the largest',
    }),
    submit: ({ changes }) => send(changes),
    failure: 'Failed to save the quiz',
    onSaved: onClose,
  });
  return (
    <DialogForm form={form} title="Edit quiz" submitLabel="Save" onClose={onClose}>
      <TextInput form={form} name="title" label="Title" required limit={40} data-autofocus />
      <Grid min="12rem">
        <StepperInput form={form} name="team.min" label="Smallest team" min={2} max={6} />
        <StepperInput form={form} name="team.max" label="Largest team" min={2} max={6} />
      </Grid>
      <FieldList
        form={form}
        name="questions"
        label="Sign-up questions"
        noun="question"
        blank={{ label: '', required: false }}
        max={3}
        ordered
      >
        {(row, index) => (
          <>
            <TextInput form={form} name={`${row}.label`} label={`Question ${index + 1}`} required />
            <CheckboxInput form={form} name={`${row}.required`} label="Needs an answer" />
          </>
        )}
      </FieldList>
      <FileInput form={form} name="poster" label="Poster" accept="image/*" maxBytes={2 << 20} />
    </DialogForm>
  );
}
