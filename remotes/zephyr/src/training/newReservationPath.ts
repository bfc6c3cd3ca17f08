import type { Day } from '@guildhall/rules/calendar';

export function newReservationPath(date: Day): string {
  return `/zephyr/reservations/new?date=${date}`;
}
