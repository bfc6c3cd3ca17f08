import { formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import { refuseRoom, SEAT_LIMITS } from '@guildhall/rules/zephyr/seats';
import { Grid, Loaded } from '@guildhall/ui';
import {
  ChoiceInput,
  DialogForm,
  NumberInput,
  SelectInput,
  TextInput,
  useForm,
} from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { SEATS_CALL } from '../plan';
import { type Block, countFrom, drawBlock, drawingOf, type Room, relabel } from './room';
import type { Drawing } from './useDrawing';

// These change the drawing only. Nothing reaches the server before the room is saved.

interface DialogProps {
  drawing: Drawing;
  onClose(): void;
}

const KINDS = [
  { value: 'rows', label: 'Rows', description: 'A1, A2… in pairs, with aisles' },
  { value: 'tables', label: 'Tables', description: 'T1-1, T1-2… along both sides' },
];
const MAX_IN_BLOCK = 100;

export function AddSeatsDialog({ drawing, onClose }: DialogProps): ReactNode {
  const { room } = drawing;
  const form = useForm<Block>({
    draft: null,
    saved: { kind: 'rows', count: 4, seatsEach: 8 },
    async submit({ values }) {
      const added = drawBlock(room, values);
      const refusal = refuseRoom([...room, ...added]);
      if (refusal) throw new Error(refusal.message);
      drawing.change([...room, ...added]);
      // Beside other seats, the new ones will want moving.
      drawing.select(room.length > 0 ? added.map(({ label }) => label) : []);
    },
    onSaved: onClose,
  });
  const limits = { required: true, min: 1, max: MAX_IN_BLOCK };
  return (
    <DialogForm form={form} title="Add seats" submitLabel="Add" onClose={onClose}>
      <ChoiceInput form={form} name="kind" label="Layout" options={KINDS} />
      <Grid min="8rem" gap={3}>
        <NumberInput form={form} name="count" label="How many" {...limits} />
        <NumberInput form={form} name="seatsEach" label="Seats each" {...limits} />
      </Grid>
    </DialogForm>
  );
}

export function LabelDialog({ drawing, saved, onClose }: DialogProps & { saved: Room }): ReactNode {
  const { room, selected, selection } = drawing;
  const labelsFrom = (first: string): string[] => countFrom(cleanText(first), selection.length);
  const relabelled = (first: string): Room => relabel(room, selected, cleanText(first), saved);
  const form = useForm({
    draft: null,
    saved: { first: selection[0]?.label ?? '' },
    check: ({ first }) => ({
      first: labelsFrom(first).some((label) => textLength(label) > SEAT_LIMITS.label)
        ? `A label can be at most ${SEAT_LIMITS.label} characters long`
        : refuseRoom(relabelled(first))?.message,
    }),
    async submit({ values }) {
      drawing.change(relabelled(values.first));
      drawing.select(labelsFrom(values.first));
    },
    onSaved: onClose,
  });
  const isOne = selection.length === 1;
  const counting = `The rest count up, row by row, to ${labelsFrom(form.values.first).at(-1)}. `;
  return (
    <DialogForm
      form={form}
      title={`Label ${counted(selection.length, 'seat')}`}
      submitLabel="Apply"
      onClose={onClose}
    >
      <TextInput
        form={form}
        name="first"
        label={isOne ? 'Label' : 'First label'}
        hint={`${isOne ? '' : counting}People keep their seats, and are told the new label.`}
        required
        data-autofocus
      />
    </DialogForm>
  );
}

export function ReuseDialog({
  drawing,
  eventId,
  onClose,
}: DialogProps & { eventId: number }): ReactNode {
  const query = api.useQuery('get', '/zephyr/rooms');
  const form = useForm<{ id: number | null }>({
    draft: null,
    saved: { id: null },
    check: ({ id }) => ({ id: id === null && 'Choose an event that has a plan' }),
    async submit({ values }) {
      const path = { id: Number(values.id) };
      const { data } = await api.client.GET(SEATS_CALL, { params: { path } });
      drawing.change(drawingOf(data?.seats ?? []));
    },
    failure: 'Failed to load that room',
    onSaved: onClose,
  });
  return (
    <DialogForm form={form} title="Reuse a room" submitLabel="Use This Room" onClose={onClose}>
      <Loaded query={query} height="6rem">
        {({ plans }) => {
          const options = plans
            .filter((plan) => plan.event_id !== eventId)
            .map(({ event_id, title, date, seats }) => ({
              value: event_id,
              label: `${title}, ${formatDay(date)} (${counted(seats, 'seat')})`,
            }));
          if (options.length === 0) return <p>No other event has a plan yet.</p>;
          const hint = 'Its seats replace this drawing, without the people who sat there.';
          return <SelectInput form={form} name="id" label="Event" hint={hint} options={options} />;
        }}
      </Loaded>
    </DialogForm>
  );
}
