import { formatDay } from '@guildhall/rules/common/calendar';
import type { Booked } from './findReservations';

type Basics = Pick<Booked, 'amount' | 'equipmentName' | 'date'>;

/** `3 × PC Set`, or `PC Set` for one. */
export function whatWasBooked({ amount, equipmentName }: Basics): string {
  return amount === 1 ? equipmentName : `${amount} × ${equipmentName}`;
}

/** `3 × PC Set on Monday 26 October` */
export function whatAndWhen(booked: Basics): string {
  return `${whatWasBooked(booked)} on ${formatDay(booked.date)}`;
}
