import type { Day } from '@guildhall/rules/common/calendar';

export function newReservationPath(date: Day): string {
  return `/zephyr/reservations/new?date=${date}`;
}
