import { formLinkOf } from '@guildhall/rules/zephyr/events';
import { useCapability } from '@guildhall/sdk';
import { type Changes, readBase64 } from '@guildhall/ui/form';
import { api } from '../../../api/api';
import type { ClubEvent, NewEvent } from '../../../api/types';
import { type EventValues, questionsToSend } from './eventValues';

interface EventCalls {
  create(values: EventValues, original?: ClubEvent): Promise<ClubEvent | undefined>;
  update(
    event: ClubEvent,
    values: EventValues,
    changes: Changes<EventValues>,
  ): Promise<ClubEvent | undefined>;
}

/** The fields that every server knows. */
function coreOf({ title, description, date, location, formLink }: EventValues): NewEvent {
  return { title, description, date, location, formLink: formLinkOf(formLink) ?? '' };
}

async function uploadCover(file: File): Promise<string | undefined> {
  const body = { coverFile: await readBase64(file) };
  return (await api.client.POST('/zephyr/events/covers', { body })).data?.cover;
}

/** The form's two calls, each with the fields that this server takes. */
export function useSaveEvent(): EventCalls {
  const withPlanning = useCapability('event-planning');
  const withOrganising = useCapability('event-organising');

  return {
    async create(values, original) {
      const { isOpenEvent: isOpen, startTime, endTime, capacity, repeats, repeatUntil } = values;
      const { descriptionFormat, endDate, host, draft, coverFile } = values;
      const planning = { startTime, endTime, capacity, ...(repeats && { repeatUntil }) };
      const organising = {
        descriptionFormat,
        endDate,
        host,
        draft,
        questions: questionsToSend(values.questions),
        cover: coverFile ? await uploadCover(coverFile) : values.cover,
        seatsFrom: original?.id,
      };
      const body = {
        ...coreOf(values),
        isOpen,
        ...(withPlanning && planning),
        ...(withOrganising && organising),
      };
      return (await api.client.POST('/zephyr/events', { body })).data;
    },

    async update(event, values, changes) {
      const { repeats, repeatUntil, following, coverFile, questions, ...rest } = changes;
      const edits = {
        ...rest,
        ...(questions && { questions: questionsToSend(questions, event) }),
        ...(coverFile && { cover: await uploadCover(coverFile) }),
      };
      const body = withPlanning ? edits : { ...coreOf(values), isOpenEvent: values.isOpenEvent };
      const params = { path: { id: event.id }, query: following ? { following } : undefined };
      return (await api.client.PATCH('/zephyr/events/{id}', { params, body })).data;
    },
  };
}
