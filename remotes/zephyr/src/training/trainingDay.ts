import type { Day } from '@guildhall/rules/common/calendar';
import type { BookingDay } from '@guildhall/rules/zephyr/booking';
import type { User } from '@guildhall/sdk';
import type { DayAvailability, EquipmentAvailability } from '../api/types';

export interface TrainingDay extends DayAvailability {
  date: Day;
  isClosed: boolean;
}

/** Someone's reservation, as everyone sees it. */
export interface Hold {
  reservationId: number;
  userId: number;
  name: string;
  picture?: string;
  amount: number;
}

export function toTrainingDay(
  date: Day,
  availability: DayAvailability,
  closedDates: Day[] = [],
): TrainingDay {
  const isClosed = Boolean(availability.closure) || closedDates.includes(date);
  return { ...availability, date, isClosed };
}

export function holdsOn(equipment: EquipmentAvailability): Hold[] {
  return Object.entries(equipment.user_reservation).map(([username, hold]) => ({
    reservationId: hold.reservation_id,
    userId: hold.user_id,
    name: hold.name ?? username,
    picture: hold.profile_picture,
    amount: hold.amount,
  }));
}

export function ownHolds(day: TrainingDay, user: User): Hold[] {
  return day.equipment.flatMap(holdsOn).filter(({ userId }) => userId === user.id);
}

/** The day as the booking rules want it. */
export function bookingDayOf(day: TrainingDay, user: User, today: Day): BookingDay {
  const hasReservation = ownHolds(day, user).length > 0;
  return { roles: user, today, date: day.date, isClosed: day.isClosed, hasReservation };
}

export function newReservationPath(date: Day): string {
  return `/zephyr/reservations/new?date=${date}`;
}
