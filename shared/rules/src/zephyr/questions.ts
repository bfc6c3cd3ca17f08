import type { Refusal } from '../common/access';
import { cleanText, isInvisible } from '../common/text';
import { hasStarted, type Moment, type Timing } from './span';

export const QUESTION_LIMITS = {
  questions: 20,
  label: 200,
  choices: 30,
  choice: 100,
  answer: 1000,
};

/** What an event asks of those who sign up. Without choices, the answer is free text. */
export interface Question {
  id: number;
  label: string;
  required: boolean;
  choices?: string[];
}

/** By question id. */
export type Answers = Record<string, string>;

export interface FieldRefusal extends Refusal {
  /** Its path in the request, as in `questions.0.label`. */
  field: string;
}

function indexOfRepeat(texts: string[]): number {
  const folded = texts.map((text) => cleanText(text).toLowerCase());
  return folded.findIndex((text, index) => text !== '' && folded.indexOf(text) < index);
}

export function refuseQuestions(
  questions: Pick<Question, 'label' | 'choices'>[],
): FieldRefusal | null {
  const code = 'bad_question';
  const repeated = indexOfRepeat(questions.map(({ label }) => label));
  if (repeated >= 0) {
    return { code, field: `questions.${repeated}.label`, message: 'This question is asked twice.' };
  }
  for (const [index, { label, choices = [] }] of questions.entries()) {
    if (isInvisible(label)) {
      return { code, field: `questions.${index}.label`, message: 'A question needs some words.' };
    }
    const choice = choices[indexOfRepeat(choices)];
    if (choice) {
      return { code, field: `questions.${index}.choices`, message: `"${choice}" is listed twice.` };
    }
  }
  return null;
}

/** An answer that is left out stays, and a blank one is taken back. */
export function mergeAnswers(saved: Answers, given: Answers): Answers {
  const merged = Object.entries({ ...saved, ...given });
  return Object.fromEntries(merged.filter(([, answer]) => !isInvisible(answer)));
}

/** What was answered before stays good when the organiser has since changed the choices. */
export function refuseAnswers(
  questions: Question[],
  given: Answers,
  saved: Answers = {},
): FieldRefusal | null {
  const unknown = Object.keys(given).find((key) => !questions.some(({ id }) => `${id}` === key));
  if (unknown !== undefined) {
    const message = 'One answer is to a question that this event does not ask.';
    return { code: 'unknown_question', field: 'answers', message };
  }
  const answers = mergeAnswers(saved, given);
  for (const { id, label, required, choices } of questions) {
    const field = `answers.${id}`;
    const answer = answers[id];
    if (required && !answer) {
      return { code: 'answer_required', field, message: `"${label}" needs an answer.` };
    }
    if (choices && answer && answer !== saved[id] && !choices.includes(answer)) {
      const message = `The answer to "${label}" must be one of: ${choices.join(', ')}.`;
      return { code: 'bad_answer', field, message };
    }
  }
  return null;
}

export function refuseAnswerChange(event: Timing, moment: Moment): Refusal<'event_started'> | null {
  if (!hasStarted(event, moment)) return null;
  return { code: 'event_started', message: 'This event has started, so its answers are final.' };
}
