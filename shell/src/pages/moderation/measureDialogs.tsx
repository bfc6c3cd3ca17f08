import { addDays } from '@guildhall/rules/common/calendar';
import { REASON_MAX_LENGTH, refuseLastDay } from '@guildhall/rules/common/moderation';
import { isolate } from '@guildhall/rules/common/text';
import { useInvalidate, useToast, useToday } from '@guildhall/sdk';
import { CheckboxInput, DialogForm, TextAreaInput, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import type { Person, ProfileText } from './person';

const USUAL_DAYS = 7;

const REASON = {
  name: 'reason',
  label: 'Reason',
  hint: 'They will read this.',
  required: true,
  limit: REASON_MAX_LENGTH,
} as const;

interface MeasureDialogProps {
  person: Person;
  onClose(): void;
}

function useFinish(message: string, onClose: () => void): () => Promise<void> {
  const toast = useToast();
  const invalidate = useInvalidate();
  return async () => {
    toast.success(message);
    await invalidate('/moderation', '/user/');
    onClose();
  };
}

export function SuspendDialog({ person, onClose }: MeasureDialogProps): ReactNode {
  const { id, suspension } = person;
  const name = isolate(person.username);
  const today = useToday();
  const form = useForm({
    draft: `moderation.suspend.${id}`,
    saved: {
      reason: suspension?.reason ?? '',
      until: suspension?.until ?? addDays(today, USUAL_DAYS),
      isEndless: suspension?.until === null,
    },
    check: ({ until, isEndless }) => ({
      until: !isEndless && refuseLastDay(until, today)?.message,
    }),
    submit: ({ values: { reason, until, isEndless } }) =>
      api.client.POST('/moderation/users/{id}/suspension', {
        params: { path: { id } },
        body: { reason, until: isEndless ? null : until },
      }),
    failure: 'Failed to suspend',
    onSaved: useFinish(`${name} is suspended.`, onClose),
  });

  return (
    <DialogForm
      form={form}
      title={`Suspend ${name}`}
      description="They can still read, leave events, cancel, and take or delete their data."
      submitLabel="Suspend"
      submitVariant="danger"
      onClose={onClose}
    >
      <TextAreaInput form={form} {...REASON} data-autofocus />
      <CheckboxInput form={form} name="isEndless" label="Until it is lifted" />
      {!form.values.isEndless && (
        <TextInput form={form} name="until" label="Last day" type="date" min={today} required />
      )}
    </DialogForm>
  );
}

export function ResetDialog({
  person: { id, username },
  texts,
  onClose,
}: MeasureDialogProps & { texts: ProfileText[] }): ReactNode {
  const form = useForm({
    draft: `moderation.reset.${id}`,
    saved: { reason: '', chosen: Object.fromEntries(texts.map(({ field }) => [field, false])) },
    check: ({ chosen }) => ({
      chosen: !Object.values(chosen).includes(true) && 'Choose at least one field.',
    }),
    submit: ({ values: { reason, chosen } }) =>
      api.client.POST('/moderation/users/{id}/reset', {
        params: { path: { id } },
        body: { reason, fields: Object.keys(chosen).filter((field) => chosen[field]) },
      }),
    failure: 'Failed to reset',
    onSaved: useFinish('The fields are reset.', onClose),
  });

  return (
    <DialogForm
      form={form}
      title={`Reset fields of ${isolate(username)}`}
      description="What you choose is emptied. They can fill it in again."
      submitLabel="Reset"
      submitVariant="danger"
      onClose={onClose}
    >
      {texts.map(
        ({ field, label, text }) =>
          text && (
            <CheckboxInput
              key={field}
              form={form}
              name={`chosen.${field}`}
              label={label}
              description={text}
            />
          ),
      )}
      <TextAreaInput form={form} {...REASON} />
    </DialogForm>
  );
}
