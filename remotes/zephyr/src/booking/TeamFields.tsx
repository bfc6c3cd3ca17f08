import { TEAM_MINIMUM, teamMaximum } from '@guildhall/rules/zephyr/booking';
import { Stepper, Switch } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { BookingForm } from './useBookingForm';

export function TeamFields({
  form,
  disabled,
}: {
  form: BookingForm;
  disabled: boolean;
}): ReactNode {
  const { booking, teamOnlyReason, maximum } = form;
  const range = `${TEAM_MINIMUM} to ${teamMaximum(booking.roles)} units`;

  return (
    <>
      <Switch
        label="Team reservation"
        description={teamOnlyReason ?? `Book ${range} for your team.`}
        checked={booking.isTeam}
        disabled={disabled || teamOnlyReason !== null}
        onChange={({ target }) => form.setTeam(target.checked)}
      />
      {booking.isTeam && (
        <Stepper
          label="Amount"
          hint={`${range}, and no more than are left.`}
          value={booking.amount}
          min={TEAM_MINIMUM}
          typedMin={1}
          max={maximum}
          disabled={disabled}
          onChange={form.setAmount}
        />
      )}
    </>
  );
}
