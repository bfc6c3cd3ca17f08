import { isDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { EVENT_LIMITS, formLinkOf, refusePlan, weeklyDates } from '@guildhall/rules/zephyr/events';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, Grid } from '@guildhall/ui';
import {
  type Changes,
  CheckboxInput,
  DialogForm,
  type Form,
  NumberInput,
  type Problems,
  TextAreaInput,
  TextInput,
  useForm,
} from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ClubEvent, NewEvent } from '../../api/types';
import { useMoment } from '../timing';
import { EVENT_DRAFT } from './tasks';

interface EventValues {
  title: string;
  description: string;
  date: string;
  location: string;
  formLink: string | null;
  isOpenEvent: boolean;
  startTime: string | null;
  endTime: string | null;
  capacity: number | null;
  repeats: boolean;
  repeatUntil: string;
}

interface EventFormDialogProps {
  /** Left out to create one. */
  event?: ClubEvent;
  onClose: () => void;
}

const TOP_ALIGNED = { alignItems: 'start' };

function valuesOf(event: ClubEvent | undefined): EventValues {
  return {
    title: event?.title ?? '',
    description: event?.description ?? '',
    date: event?.date ?? '',
    location: event?.location ?? '',
    formLink: event?.formLink ?? null,
    isOpenEvent: event?.isOpenEvent ?? false,
    startTime: event?.startTime ?? null,
    endTime: event?.endTime ?? null,
    capacity: event?.capacity ?? null,
    repeats: false,
    repeatUntil: '',
  };
}

function check(values: EventValues): Problems<EventValues> {
  const { date, repeats, repeatUntil } = values;
  const refusal = refusePlan({ ...values, repeatUntil: repeats ? repeatUntil : null });
  return {
    ...(refusal && { [refusal.field]: refusal.message }),
    ...(!isDay(date) && { date: 'Pick a date.' }),
    ...(repeats && !isDay(repeatUntil) && { repeatUntil: 'Pick the last date.' }),
  };
}

/** The fields that every server knows. */
function coreOf({ title, description, date, location, formLink }: EventValues): NewEvent {
  return { title, description, date, location, formLink: formLinkOf(formLink) ?? '' };
}

export function EventFormDialog({ event, onClose }: EventFormDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const withPlanning = useCapability('event-planning');

  function create(values: EventValues): Promise<unknown> {
    const { isOpenEvent: isOpen, startTime, endTime, capacity, repeats, repeatUntil } = values;
    const planning = { startTime, endTime, capacity, ...(repeats && { repeatUntil }) };
    const body = { ...coreOf(values), isOpen, ...(withPlanning && planning) };
    return api.client.POST('/zephyr/events', { body });
  }

  function update(
    id: number,
    values: EventValues,
    changes: Changes<EventValues>,
  ): Promise<unknown> {
    const { repeats, repeatUntil, ...edits } = changes;
    const body = withPlanning ? edits : { ...coreOf(values), isOpenEvent: values.isOpenEvent };
    return api.client.PATCH('/zephyr/events/{id}', { params: { path: { id } }, body });
  }

  const form = useForm({
    draft: `${EVENT_DRAFT}${event?.id ?? 'new'}`,
    saved: valuesOf(event),
    check,
    submit: ({ values, changes }) => (event ? update(event.id, values, changes) : create(values)),
    failure: event ? 'Failed to update event' : 'Failed to create event',
    async onSaved() {
      await invalidate('/zephyr/events');
      toast.success(event ? 'Event updated.' : 'Event created.');
      onClose();
    },
  });

  return (
    <DialogForm
      form={form}
      title={event ? 'Edit Event' : 'Create Event'}
      submitLabel={event ? 'Save Changes' : 'Create Event'}
      onClose={onClose}
    >
      <TextInput
        form={form}
        name="title"
        label="Title"
        required
        limit={EVENT_LIMITS.title}
        data-autofocus
      />
      <TextAreaInput
        form={form}
        name="description"
        label="Description"
        required
        limit={EVENT_LIMITS.description}
      />
      <Grid min="12rem" style={TOP_ALIGNED}>
        <TextInput form={form} name="date" label="Date" type="date" required />
        <TextInput
          form={form}
          name="location"
          label="Location"
          required
          limit={EVENT_LIMITS.location}
        />
      </Grid>
      <PastWarning values={form.values} event={event} />
      {withPlanning && <PlanningFields form={form} />}
      <TextInput
        form={form}
        name="formLink"
        label="Form link"
        inputMode="url"
        autoCapitalize="none"
        nullable
        limit={EVENT_LIMITS.formLink}
        placeholder="https://"
        hint="Optional. It opens when someone joins, and lets visitors sign up without an account."
      />
      <CheckboxInput
        form={form}
        name="isOpenEvent"
        label="Open event"
        description="Anyone can join, not only members."
      />
      {withPlanning && !event && <RepeatFields form={form} />}
    </DialogForm>
  );
}

function PlanningFields({ form }: { form: Form<EventValues> }): ReactNode {
  const { startTime, endTime } = form.values;
  const isOvernight = startTime && endTime && endTime < startTime;
  return (
    <Grid min="8rem" style={TOP_ALIGNED}>
      <TextInput
        form={form}
        name="startTime"
        label="Start time"
        type="time"
        nullable
        hint="Optional"
      />
      <TextInput
        form={form}
        name="endTime"
        label="End time"
        type="time"
        nullable
        hint={isOvernight ? 'On the next day' : 'Optional'}
      />
      <NumberInput
        form={form}
        name="capacity"
        label="Capacity"
        min={1}
        max={EVENT_LIMITS.capacity}
        placeholder="No limit"
        hint="Then a waitlist starts"
      />
    </Grid>
  );
}

/** Recording an event afterwards is allowed, but a mistyped year is more likely. */
function PastWarning({ values, event }: { values: EventValues; event?: ClubEvent }): ReactNode {
  const moment = useMoment();
  if (!isDay(values.date) || !hasPassed(values, moment)) return null;
  if (event && hasPassed(event, moment)) return null;
  return (
    <Alert tone="warning" title="This is in the past">
      Nobody can join or leave it.{event?.attendeesCount ? ' Its attendees will be told.' : null}
    </Alert>
  );
}

function RepeatFields({ form }: { form: Form<EventValues> }): ReactNode {
  const { values } = form;
  const { date, repeatUntil } = check({ ...values, formLink: null, endTime: null });
  const count = date || repeatUntil || !values.repeats ? 0 : weeklyDates(values).length;
  return (
    <>
      <CheckboxInput form={form} name="repeats" label="Repeat weekly" />
      {values.repeats && (
        <TextInput
          form={form}
          name="repeatUntil"
          label="Repeat until"
          type="date"
          required
          min={values.date}
          hint={
            count > 0
              ? `This creates ${counted(count, 'event')}, each with its own attendees.`
              : null
          }
        />
      )}
    </>
  );
}
