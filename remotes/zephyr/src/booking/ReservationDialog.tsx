import { holdsTokens } from '@guildhall/rules/access';
import type { BookingDay, BookingRefusal } from '@guildhall/rules/booking';
import { formatDay } from '@guildhall/rules/calendar';
import { describeError, useLeaveGuard, useToast } from '@guildhall/sdk';
import { Alert, Badge, Button, Dialog } from '@guildhall/ui';
import { type ReactNode, useId } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import type { EquipmentAvailability } from '../api/types';
import { DaySummary } from '../training/DaySummary';
import { useRefreshBookings } from '../training/useRefreshBookings';
import { TeamFields } from './TeamFields';
import { TokenCost } from './TokenCost';
import { useBookingForm } from './useBookingForm';

const refusalLabels: Partial<Record<BookingRefusal['code'], string>> = {
  already_reserved: 'Already Reserved Today',
  not_enough_tokens: 'Not Enough Tokens',
  team_required: 'Team Reservation Required',
};

interface ReservationDialogProps {
  day: BookingDay;
  equipment: EquipmentAvailability;
  onClose: () => void;
}

export function ReservationDialog({ day, equipment, onClose }: ReservationDialogProps): ReactNode {
  const reasonId = useId();
  const navigate = useNavigate();
  const toast = useToast();
  const refresh = useRefreshBookings();
  const form = useBookingForm(day, equipment.amount_left);
  const { amount, isTeam } = form.booking;
  const allowLeaving = useLeaveGuard(form.isDirty);

  const creation = api.useMutation('post', '/zephyr/reservations', { onError: refresh });
  // The live update may show the new reservation before its answer arrives. That is no refusal.
  const isBusy = creation.isPending || creation.isSuccess;
  const refusal = isBusy ? null : form.refusal;
  const label = (refusal && refusalLabels[refusal.code]) ?? 'Confirm Reservation';

  function reserve(): void {
    const body = { equipment_id: equipment.id, date: day.date, amount, is_team: isTeam };
    creation.mutate({ body }, { onSuccess: finish });
  }

  function finish(): void {
    toast.success(`Reserved ${amount} × ${equipment.name} for ${formatDay(day.date)}.`);
    refresh();
    allowLeaving();
    navigate('/zephyr/reservations');
  }

  const footer = (
    <>
      <Button variant="secondary" disabled={isBusy} onClick={onClose}>
        Cancel
      </Button>
      <Button
        pending={isBusy}
        aria-disabled={refusal !== null}
        aria-describedby={refusal ? reasonId : undefined}
        onClick={reserve}
        data-autofocus
      >
        {isBusy ? 'Reserving...' : label}
      </Button>
    </>
  );

  return (
    <Dialog title="Your reservation" footer={footer} busy={isBusy} onClose={onClose}>
      <DaySummary date={day.date} title={equipment.name}>
        <Badge tone={equipment.amount_left > 0 ? 'success' : 'danger'}>
          {equipment.amount_left} available
        </Badge>
      </DaySummary>
      {holdsTokens(day.roles) && <TeamFields form={form} disabled={isBusy} />}
      <TokenCost booking={form.booking} />
      {refusal && (
        <Alert id={reasonId} tone="warning">
          {refusal.message}
        </Alert>
      )}
      {creation.error && (
        <Alert tone="danger">{describeError(creation.error, 'Failed to create reservation')}</Alert>
      )}
    </Dialog>
  );
}
