import { addDays, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { type ClubRules, inWeekOrder } from '@guildhall/rules/zephyr/clubRules';
import { refuseEnded, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { formatHours } from '@guildhall/rules/zephyr/hours';
import { trainingWeekdays, weekdayName } from '@guildhall/rules/zephyr/wording';
import { describeError, useToast, useToday } from '@guildhall/sdk';
import { Alert, Button, Dialog, Grid, Stack } from '@guildhall/ui';
import { DialogForm, NumberInput, SelectInput, TextInput, useForm } from '@guildhall/ui/form';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import type { StandingMade, Team } from '../api/types';
import { useRules } from '../training/rules';
import { useRefreshBookings } from '../training/useBookings';

const TERM_WEEKS = 12;

interface Grant {
  equipment_id: number | null;
  amount: number;
  weekday: number | null;
  slot_id: number | null;
  from: string;
  until: string;
}

interface StandingDialogProps {
  team: Team;
  onClose: () => void;
}

/** Grants a weekly slot, and then says which weeks were skipped, if any. */
export function StandingDialog({ team, onClose }: StandingDialogProps): ReactNode {
  const [made, setMade] = useState<StandingMade>();
  return made ? (
    <Outcome made={made} onClose={onClose} />
  ) : (
    <GrantForm team={team} onMade={setMade} onClose={onClose} />
  );
}

function slotOptions(
  { slots }: ClubRules,
  weekday: number | null,
): { value: number; label: string }[] {
  return inWeekOrder(slots)
    .filter((slot) => slot.weekday === weekday && slot.from)
    .map((slot) => ({
      value: slot.id,
      label: [formatHours(slot), slot.label].filter(Boolean).join(' '),
    }));
}

function GrantForm({
  team,
  onMade,
  onClose,
}: StandingDialogProps & { onMade: (made?: StandingMade) => void }): ReactNode {
  const rules = useRules();
  const today = useToday();
  const toast = useToast();
  const refresh = useRefreshBookings();
  const inventory = api.useQuery('get', '/zephyr/equipment');
  const equipment = inventory.data?.equipment.filter(({ retired }) => !retired) ?? [];
  const weekdays = trainingWeekdays(rules);
  const saved: Grant = {
    equipment_id: equipment[0]?.id ?? null,
    amount: team.members.length,
    weekday: weekdays[0] ?? null,
    slot_id: slotOptions(rules, weekdays[0] ?? null)[0]?.value ?? null,
    from: today,
    until: addDays(today, TERM_WEEKS * 7 - 1),
  };
  // A slot that was chosen for another weekday no longer counts.
  const chosenSlot = ({ weekday, slot_id }: Grant) =>
    slotOptions(rules, weekday).find(({ value }) => value === slot_id)?.value;
  const form = useForm({
    draft: `zephyr.standing.${team.id}`,
    saved,
    check(values) {
      const term = { from: values.from, to: values.until };
      const isStale =
        values.slot_id !== null &&
        !chosenSlot(values) &&
        slotOptions(rules, values.weekday).length > 1;
      return {
        until: (refuseRange(term) ?? refuseEnded(term, today))?.message,
        slot_id: isStale && 'Choose a time',
      };
    },
    submit: ({ values }) =>
      api.client.POST('/zephyr/standing', {
        body: {
          ...values,
          team_id: team.id,
          equipment_id: Number(values.equipment_id),
          weekday: Number(values.weekday),
          slot_id: chosenSlot(values),
        },
      }),
    failure: 'Failed to grant the slot',
    onSaved({ data }) {
      if (data?.skipped.length === 0) {
        toast.success(`${counted(data.booked.length, 'week')} reserved. The team has been told.`);
        onClose();
      } else {
        onMade(data);
      }
      return refresh();
    },
  });
  const slots = slotOptions(rules, form.values.weekday);

  return (
    <DialogForm
      form={form}
      title={`A weekly slot for ${isolate(team.name)}`}
      description="It is free for the team. Days that are closed or too full are skipped."
      submitLabel="Grant"
      onClose={onClose}
    >
      {inventory.error && (
        <Alert tone="danger">
          {describeError(inventory.error, 'Could not load the equipment')}
        </Alert>
      )}
      <Grid min="9.5rem" gap={3}>
        <SelectInput
          form={form}
          name="equipment_id"
          label="Equipment"
          required
          options={equipment.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <NumberInput form={form} name="amount" label="Units" required min={1} max={1000} />
      </Grid>
      <Grid min="9.5rem" gap={3}>
        <SelectInput
          form={form}
          name="weekday"
          label="Day"
          required
          options={weekdays.map((value) => ({ value, label: weekdayName(value) }))}
        />
        {slots.length > 1 && (
          <SelectInput
            form={form}
            name="slot_id"
            label="Time"
            options={[...slots, { value: null, label: 'All slots' }]}
          />
        )}
      </Grid>
      <Grid min="9.5rem" gap={3}>
        <TextInput form={form} name="from" type="date" label="First day" required />
        <TextInput form={form} name="until" type="date" label="Last day" required />
      </Grid>
    </DialogForm>
  );
}

function Outcome({ made, onClose }: { made: StandingMade; onClose: () => void }): ReactNode {
  const { booked, skipped } = made;
  return (
    <Dialog
      size="sm"
      title={`${counted(booked.length, 'week')} reserved`}
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      <Stack gap={3}>
        {booked.length > 0 && <Alert tone="success">The team has been told.</Alert>}
        <Alert tone="warning" title={`${counted(skipped.length, 'week')} skipped`}>
          <ul>
            {skipped.map(({ date, reason }) => (
              <li key={date}>
                <strong>{formatDay(date, { day: 'numeric', month: 'long' })}.</strong> {reason}
              </li>
            ))}
          </ul>
        </Alert>
      </Stack>
    </Dialog>
  );
}
