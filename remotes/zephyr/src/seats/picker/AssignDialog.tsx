import { isolate } from '@guildhall/rules/common/text';
import { useInvalidate } from '@guildhall/sdk';
import { DialogForm, SelectInput, useForm } from '@guildhall/ui/form';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { type Plan, SEATS_CALL, type Seat } from '../plan';

interface AssignDialogProps extends Plan {
  seat: Seat;
  onClose(): void;
}

/** Those without a seat come first. */
function attendeeOptions({ event, seats }: Plan): { value: number | null; label: string }[] {
  const labels = new Map(seats.map(({ holder, label }) => [holder?.user_id, label]));
  return (event.attendee_users ?? [])
    .map(({ user_id, name }) => ({ value: user_id ?? null, name, seat: labels.get(user_id) }))
    .sort((a, b) => Number(!!a.seat) - Number(!!b.seat) || a.name.localeCompare(b.name))
    .map(({ value, name, seat }) => ({ value, label: seat ? `${name} (now in ${seat})` : name }));
}

/** An organiser gives a free seat to an attendee, or frees a taken one. */
export function AssignDialog({ event, seats, seat, onClose }: AssignDialogProps): ReactNode {
  const invalidate = useInvalidate();
  // The question must not turn into the other one when the plan changes behind it.
  const [holder] = useState(seat.holder);
  const form = useForm<{ user_id: number | null }>({
    draft: null,
    saved: { user_id: null },
    submit: ({ values }) =>
      api.client.PUT('/zephyr/events/{id}/seats/{seatId}/holder', {
        params: { path: { id: event.id, seatId: seat.id } },
        body: values,
      }),
    failure: 'Failed to change the seat',
    onSaved() {
      onClose();
      return invalidate(SEATS_CALL);
    },
  });
  const label = isolate(seat.label);
  if (holder) {
    return (
      <DialogForm form={form} title={`Free seat ${label}?`} submitLabel="Unseat" onClose={onClose}>
        <p>{isolate(holder.name)} stays on the list, and is asked to pick a new seat.</p>
      </DialogForm>
    );
  }
  return (
    <DialogForm
      form={form}
      title={`Who sits in ${label}?`}
      submitLabel="Seat Them"
      onClose={onClose}
    >
      <SelectInput
        form={form}
        name="user_id"
        label="Attendee"
        hint="They are told, and give up any other seat."
        required
        options={attendeeOptions({ event, seats })}
      />
    </DialogForm>
  );
}
