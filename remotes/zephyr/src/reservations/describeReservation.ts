import type { Reservation } from '../api/types';

/** `3 × PC Set`. */
export function describeReservation({ equipment_reservation: held }: Reservation): string {
  return `${held.amount} × ${held.equipment.name}`;
}
