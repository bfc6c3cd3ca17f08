import type { User } from '../../../platform/accounts/user';
import type { Schemas } from '../../../platform/plugin/handlers';
import { type Booked, holderName } from './findReservations';

/** What the board is shown before a change cancels reservations. */
export function describeAffected(
  affected: Booked[],
  viewer: User,
): Schemas['AffectedReservations'] {
  return {
    reservations: affected.map((booked) => ({
      id: booked.id,
      date: booked.date,
      name: holderName(booked, viewer),
      equipment: booked.equipmentName,
      amount: booked.amount,
      tokens_paid: booked.tokensPaid,
    })),
  };
}
