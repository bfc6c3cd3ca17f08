import {
  type Booking,
  type BookingDay,
  type BookingRefusal,
  refuseBooking,
  requiresTeam,
  TEAM_MINIMUM,
  teamMaximum,
} from '@guildhall/rules/zephyr/booking';
import { useSignedInUser } from '@guildhall/sdk';
import { useState } from 'react';

export interface BookingForm {
  booking: Booking;
  refusal: BookingRefusal | null;
  /** Why the team switch cannot be turned off, when the day is too far ahead for one person. */
  teamOnlyReason: string | null;
  maximum: number;
  isDirty: boolean;
  setTeam: (isTeam: boolean) => void;
  setAmount: (amount: number) => void;
}

/** What the user has chosen, judged by the same rules as on the server. */
export function useBookingForm(day: BookingDay, amountLeft: number): BookingForm {
  const { equipmentTokens: tokens } = useSignedInUser();
  const [wantsTeam, setTeam] = useState(false);
  const [teamAmount, setAmount] = useState(Math.min(TEAM_MINIMUM, amountLeft));

  const isTeamOnly = requiresTeam(day.today, day.date);
  const personal = { ...day, amountLeft, tokens, isTeam: false, amount: 1 };
  const booking =
    wantsTeam || isTeamOnly ? { ...personal, isTeam: true, amount: teamAmount } : personal;
  // One unit is no team, so where only teams may book it gets a personal reservation's refusal.
  const refusal = refuseBooking(
    isTeamOnly && booking.amount === 1 && amountLeft > 1 ? personal : booking,
  );
  const alone = refuseBooking({ ...personal, hasReservation: false });

  return {
    booking,
    refusal,
    teamOnlyReason: alone?.code === 'team_required' ? alone.message : null,
    maximum: Math.min(teamMaximum(day.roles), amountLeft),
    isDirty: wantsTeam || teamAmount > TEAM_MINIMUM,
    setTeam,
    setAmount,
  };
}
