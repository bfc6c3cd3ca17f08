import { ApiError } from '@guildhall/sdk';
import { pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { QuizForm, SAMPLE_QUIZ } from '../samples/QuizForm';

/**
 * `useForm` with a `DialogForm`, a nested value, a `FieldList` and a `FileInput`. Each story
 * changes the title and meets another answer. The dialog is open for as long as it is mounted.
 * `docs/forms.md` shows the code.
 */
const meta = {
  title: 'Editing/DialogForm',
  component: QuizForm,
  decorators: [withHost({ capabilities: ['safe-writes'] })],
  parameters: { docs: { story: { inline: false, height: '44rem' } } },
  args: { saved: SAMPLE_QUIZ, async send() {}, onClose() {} },
} satisfies Meta<typeof QuizForm>;
export default meta;

type Story = StoryObj<typeof meta>;

function editedAnd(button: string, send: () => Promise<void> = pending): Story {
  return {
    args: { send },
    async play({ canvas, userEvent }) {
      await userEvent.type(canvas.getByLabelText('Title'), ' at the pub');
      await userEvent.click(canvas.getByRole('button', { name: button }));
    },
  };
}

function answered(error: ApiError): Story {
  return editedAnd('Save', () => Promise.reject(error));
}

export const Default: Story = {};

export const RefusedField = answered(
  new ApiError(400, 'taken', 'title is already used by another quiz.', { field: 'title' }),
);

export const TwoEditors = answered(
  new ApiError(409, 'edit_conflict', 'Changed.', { conflicts: { title: 'Winter quiz' } }),
);

/** After four seconds the dialog says that it is slow, and can be closed. */
export const SlowAnswer = editedAnd('Save');

export const NoAnswer = answered(ApiError.unconfirmed());

export const Discarding = editedAnd('Cancel');
