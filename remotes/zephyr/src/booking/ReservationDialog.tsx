import { holdsTokens } from '@guildhall/rules/common/access';
import type { BookingDay, BookingRefusal } from '@guildhall/rules/zephyr/booking';
import { useLeaveGuard } from '@guildhall/sdk';
import { Alert, Badge, Button, Dialog } from '@guildhall/ui';
import { type ReactNode, useId } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import type { EquipmentAvailability } from '../api/types';
import { DaySummary } from '../training/DaySummary';
import { TeamFields } from './TeamFields';
import { TokenCost } from './TokenCost';
import { useBookingForm } from './useBookingForm';
import { useReserve } from './useReserve';

const refusalLabels: Partial<Record<BookingRefusal['code'], string>> = {
  already_reserved: 'Already Reserved Today',
  not_enough_tokens: 'Not Enough Tokens',
  team_required: 'Team Reservation Required',
  too_few_for_team: 'Too Few for a Team',
};

interface ReservationDialogProps {
  day: BookingDay;
  equipment: EquipmentAvailability;
  onClose: () => void;
}

export function ReservationDialog({ day, equipment, onClose }: ReservationDialogProps): ReactNode {
  const reasonId = useId();
  const navigate = useNavigate();
  const form = useBookingForm(day, equipment.amount_left);
  const allowLeaving = useLeaveGuard(form.isDirty);
  const { reserve, isBusy, failure } = useReserve(equipment, () => {
    allowLeaving();
    // Behind an open dialog, the next page could not take the focus.
    flushSync(onClose);
    navigate('/zephyr/reservations');
  });

  // The live update may show the new reservation before its answer arrives. That is no refusal.
  const refusal = isBusy ? null : form.refusal;
  const label = (refusal && refusalLabels[refusal.code]) ?? 'Confirm Reservation';

  const footer = (
    <>
      <Button variant="secondary" disabled={isBusy} onClick={onClose}>
        Cancel
      </Button>
      <Button
        pending={isBusy}
        aria-disabled={refusal !== null}
        aria-describedby={refusal ? reasonId : undefined}
        onClick={() => reserve(form.booking)}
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
      {failure && <Alert tone="danger">{failure}</Alert>}
    </Dialog>
  );
}
