import type { Schemas } from '../../../platform/plugin/handlers';
import type { Booked } from './findReservations';

export function describeReservation(booked: Booked): Schemas['Reservation'] {
  return {
    id: booked.id,
    date: booked.date,
    equipment_reservation: { amount: booked.amount, equipment: { name: booked.equipmentName } },
    is_team: booked.isTeam,
    tokens_paid: booked.tokensPaid,
  };
}
