import { isDay } from '@guildhall/rules/common/calendar';
import { cleanText } from '@guildhall/rules/common/text';
import { refusePlan } from '@guildhall/rules/zephyr/events';
import { refuseQuestions } from '@guildhall/rules/zephyr/questions';
import type { Problems } from '@guildhall/ui/form';
import type { AskedQuestion, ClubEvent } from '../../../api/types';

/** What the event form holds. */
export interface EventValues {
  title: string;
  description: string;
  descriptionFormat: 'text' | 'markdown';
  date: string;
  endDate: string | null;
  startTime: string | null;
  endTime: string | null;
  location: string;
  host: string | null;
  formLink: string | null;
  isOpenEvent: boolean;
  capacity: number | null;
  questions: AskedQuestion[];
  draft: boolean;
  cover: string | null;
  /** Takes the place of `cover` once it is uploaded. */
  coverFile: File | null;
  repeats: boolean;
  repeatUntil: string;
  following: boolean;
}

export function valuesOf(event: ClubEvent | undefined): EventValues {
  return {
    title: event?.title ?? '',
    description: event?.description ?? '',
    descriptionFormat: event?.descriptionFormat ?? 'text',
    date: event?.date ?? '',
    endDate: event?.endDate ?? null,
    startTime: event?.startTime ?? null,
    endTime: event?.endTime ?? null,
    location: event?.location ?? '',
    host: event?.host ?? null,
    formLink: event?.formLink ?? null,
    isOpenEvent: event?.isOpenEvent ?? false,
    capacity: event?.capacity ?? null,
    questions: event?.questions?.map((question) => ({ choices: [], ...question })) ?? [],
    draft: event?.draft ?? false,
    cover: event?.cover ?? null,
    coverFile: null,
    repeats: false,
    repeatUntil: '',
    following: false,
  };
}

export function checkValues(values: EventValues): Problems<EventValues> {
  const { date, endDate, repeats, repeatUntil } = values;
  const refusals = [
    refusePlan({ ...values, repeatUntil: repeats ? repeatUntil : null }),
    refuseQuestions(values.questions),
  ].filter((refusal) => refusal !== null);
  return {
    ...Object.fromEntries(refusals.map(({ field, message }) => [field, message])),
    ...(!isDay(date) && { date: 'Pick a date.' }),
    ...(endDate && !isDay(endDate) && { endDate: 'Pick a date, or leave it empty.' }),
    ...(repeats && !isDay(repeatUntil) && { repeatUntil: 'Pick the last date.' }),
  };
}

/** Without blank choices. A question that someone else removed meanwhile is asked anew. */
export function questionsToSend(questions: AskedQuestion[], event?: ClubEvent): AskedQuestion[] {
  return questions.map(({ id, label, required, choices = [] }) => ({
    id: event?.questions?.some((saved) => saved.id === id) ? id : undefined,
    label,
    required,
    choices: choices.filter((choice) => cleanText(choice) !== ''),
  }));
}
