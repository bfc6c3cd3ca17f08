import { holdsTokens } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { isolate } from '@guildhall/rules/common/text';
import {
  type Booking,
  type BookingDay,
  type BookingRefusal,
  refuseBooking,
  requiresTeam,
  TEAM_MINIMUM,
  teamMaximum,
} from '@guildhall/rules/zephyr/booking';
import { useSignedInUser, useToast } from '@guildhall/sdk';
import { Alert, Badge } from '@guildhall/ui';
import { DialogForm, type Form, StepperInput, SwitchInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import type { EquipmentAvailability } from '../api/types';
import { DaySummary } from '../training/DaySummary';
import { useRefreshBookings } from '../training/useBookings';
import { TokenCost } from './TokenCost';

const refusalLabels: Partial<Record<BookingRefusal['code'], string>> = {
  already_reserved: 'Already Reserved Today',
  not_enough_tokens: 'Not Enough Tokens',
  team_required: 'Team Reservation Required',
};

interface Choice {
  is_team: boolean;
  amount: number | null;
}

interface ReservationDialogProps {
  day: BookingDay;
  equipment: EquipmentAvailability;
  onClose: () => void;
}

/** One unit is no team, so asking for one where only teams may book is a personal reservation. */
function refuseChoice(booking: Booking): BookingRefusal | null {
  const { today, date, amount, amountLeft } = booking;
  const isAlone = requiresTeam(today, date) && amount === 1 && amountLeft > 1;
  return refuseBooking(isAlone ? { ...booking, isTeam: false } : booking);
}

export function ReservationDialog({ day, equipment, onClose }: ReservationDialogProps): ReactNode {
  const toast = useToast();
  const navigate = useNavigate();
  const refresh = useRefreshBookings();
  const { equipmentTokens: tokens } = useSignedInUser();
  const { id, name, amount_left: amountLeft } = equipment;

  function bookingOf({ is_team: isTeam, amount }: Choice): Booking {
    return { ...day, amountLeft, tokens, isTeam, amount: isTeam ? (amount ?? 0) : 1 };
  }

  const saved: Choice = {
    is_team: requiresTeam(day.today, day.date),
    amount: Math.min(TEAM_MINIMUM, amountLeft),
  };
  const form = useForm({
    draft: `zephyr.book.${day.date}.${id}`,
    saved,
    submit({ values }) {
      const body = {
        ...values,
        equipment_id: id,
        date: day.date,
        amount: bookingOf(values).amount,
      };
      // After a refusal too, which may mean that someone else was quicker.
      return api.client.POST('/zephyr/reservations', { body }).finally(() => void refresh());
    },
    failure: 'Failed to create reservation',
    onSaved(_, values) {
      toast.success(
        `Reserved ${bookingOf(values).amount} × ${isolate(name)} for ${formatDay(day.date)}.`,
      );
      // Behind an open dialog, the next page could not take the focus.
      flushSync(onClose);
      navigate('/zephyr/reservations');
    },
  });

  const booking = bookingOf(form.values);
  // The live update may show the new reservation before its answer arrives. That is no refusal.
  const refusal = form.isSaving ? null : refuseChoice(booking);
  const label = (refusal && refusalLabels[refusal.code]) ?? 'Confirm Reservation';

  return (
    <DialogForm
      form={form}
      title="Your reservation"
      submitLabel={form.isSaving ? 'Reserving...' : label}
      canSubmit={!refusal}
      focus="submit"
      onClose={onClose}
    >
      <DaySummary date={day.date} title={name}>
        <Badge tone={amountLeft > 0 ? 'success' : 'danger'}>{amountLeft} available</Badge>
      </DaySummary>
      {holdsTokens(day.roles) && <TeamFields form={form} booking={booking} />}
      {refusal?.code !== 'wrong_amount' && <TokenCost booking={booking} />}
      {refusal && <Alert tone="warning">{refusal.message}</Alert>}
    </DialogForm>
  );
}

function TeamFields({ form, booking }: { form: Form<Choice>; booking: Booking }): ReactNode {
  const maximum = teamMaximum(booking.roles);
  const range = `${TEAM_MINIMUM} to ${maximum} units`;
  const alone = refuseBooking({ ...booking, isTeam: false, amount: 1, hasReservation: false });
  const teamOnlyReason = alone?.code === 'team_required' ? alone.message : null;
  return (
    <>
      <SwitchInput
        form={form}
        name="is_team"
        label="Team reservation"
        description={teamOnlyReason ?? `Book ${range} for your team.`}
        disabled={form.isSaving || teamOnlyReason !== null}
      />
      {booking.isTeam && (
        <StepperInput
          form={form}
          name="amount"
          label="Amount"
          hint={`${range}, and no more than are left.`}
          min={TEAM_MINIMUM}
          typedMin={1}
          max={Math.min(maximum, booking.amountLeft)}
          disabled={form.isSaving}
        />
      )}
    </>
  );
}
