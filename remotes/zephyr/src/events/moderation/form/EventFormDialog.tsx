import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import { useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { CheckboxInput, DialogForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { ClubEvent } from '../../../api/types';
import { draftNameOf } from '../tasks';
import { CoverField } from './CoverField';
import { DescriptionField } from './DescriptionField';
import { checkValues, valuesOf } from './eventValues';
import { QuestionFields } from './QuestionFields';
import { FollowingField, RepeatFields, ScheduleFields } from './ScheduleFields';
import { useSaveEvent } from './useSaveEvent';

interface EventFormDialogProps {
  /** The one to edit. Left out to create one. */
  event?: ClubEvent;
  /** The one that a new event starts as a copy of. */
  original?: ClubEvent;
  onClose: () => void;
}

export function EventFormDialog({ event, original, onClose }: EventFormDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const withPlanning = useCapability('event-planning');
  const withOrganising = useCapability('event-organising');
  const { create, update } = useSaveEvent();
  const navigate = useNavigate();

  const form = useForm({
    draft: draftNameOf(event, original),
    saved: original ? { ...valuesOf(original), draft: true } : valuesOf(event),
    check: checkValues,
    submit: ({ values, changes }) =>
      event ? update(event, values, changes) : create(values, original),
    failure: event ? 'Failed to update event' : 'Failed to create event',
    async onSaved(saved, { draft }) {
      await invalidate('/zephyr/events');
      if (draft) toast.success('Draft saved. Only moderators can see it.');
      else toast.success(event ? 'Event updated.' : 'Event created.');
      onClose();
      if (original && saved) navigate(`/zephyr/events/${saved.id}`);
    },
  });
  const createTitle = original ? 'Duplicate Event' : 'Create Event';
  const createLabel = form.values.draft ? 'Save Draft' : 'Create Event';

  return (
    <DialogForm
      form={form}
      title={event ? 'Edit Event' : createTitle}
      description={original && 'The copy gets the questions and the room, and nobody in it.'}
      submitLabel={event ? 'Save Changes' : createLabel}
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
      {/* An event that was imported without a description can stay so. */}
      <DescriptionField form={form} required={event?.description !== ''} />
      <ScheduleFields form={form} event={event} />
      {withOrganising && (
        <>
          <TextInput
            form={form}
            name="host"
            label="Host"
            nullable
            limit={EVENT_LIMITS.host}
            hint="Optional. The person or team that runs it."
          />
          <CoverField form={form} />
          <QuestionFields form={form} event={event} />
        </>
      )}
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
      {withOrganising && !event?.attendeesCount && (
        <CheckboxInput
          form={form}
          name="draft"
          label="Keep as a draft"
          description="Only moderators see it, and nothing is announced until it is published."
        />
      )}
      {withOrganising && event?.repeats && <FollowingField form={form} event={event} />}
    </DialogForm>
  );
}
