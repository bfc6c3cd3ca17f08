import type { Day } from '@guildhall/rules/common/calendar';
import type { BookingDay } from '@guildhall/rules/zephyr/booking';
import { hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { hasEnded, hoursOf, type Times } from '@guildhall/rules/zephyr/hours';
import { type User, useSignedInUser } from '@guildhall/sdk';
import type { DayAvailability, EquipmentAvailability } from '../api/types';
import { useMoment } from '../events/timing';
import { useRules } from './rules';

export interface TrainingDay extends DayAvailability {
  date: Day;
  isClosed: boolean;
}

/** Someone's reservation, as everyone sees it. */
export interface Hold extends Partial<Times> {
  reservationId: number;
  userId: number;
  name: string;
  picture?: string;
  amount: number;
  team?: string | null;
  /** The viewer has it through a team, if not as its holder. */
  isMine?: boolean;
  isCheckedIn?: boolean;
  checkInBy?: string | null;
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
    from: hold.from,
    to: hold.to,
    team: hold.team,
    isMine: hold.is_mine,
    isCheckedIn: hold.checked_in,
    checkInBy: hold.check_in_by,
  }));
}

/** Those of the user's teams too. */
export function ownHolds(day: TrainingDay, user: User): Hold[] {
  return day.equipment
    .flatMap(holdsOn)
    .filter(({ userId, isMine }) => isMine || userId === user.id);
}

/** Gives a day, or one of its slots, as the booking rules want it. */
export function useBookingDay(today: Day): (day: TrainingDay, slot?: Times) => BookingDay {
  const user = useSignedInUser();
  const rules = useRules();
  const moment = useMoment();
  return (day, slot) => {
    const { date, isClosed } = day;
    const hours = slot ? hoursOf(slot) : hoursOfAll(slotsOn(rules, date));
    const isOver = hours !== null && hasEnded({ date, hours }, moment);
    const held = day.held ?? { day: ownHolds(day, user).length, week: 0 };
    return { rules, roles: user, today, date, isClosed, isOver, held };
  };
}

export function newReservationPath(date: Day): string {
  return `/zephyr/reservations/new?date=${date}`;
}
