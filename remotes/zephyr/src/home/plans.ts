import { addDays, type Day, daysBetween, formatDay } from '@guildhall/rules/common/calendar';
import { isolate } from '@guildhall/rules/common/text';
import { formatTimes, hasPassed, type Moment, type Timing } from '@guildhall/rules/zephyr/span';
import type { ClubEvent, Reservation } from '../api/types';
import { checkInState } from '../checkIn/checkingIn';
import { relativeDay } from '../dates/days';
import { zoneNoteOn } from '../events/timing';

/** Something that the member has signed up for. */
export interface Plan {
  key: string;
  kind: 'event' | 'reservation';
  timing: Timing;
  title: string;
  /** Where it is, or with whom. */
  note?: string | null;
  path: string;
  badge?: 'Waitlist' | 'Check in';
}

export function eventPlan(event: ClubEvent): Plan {
  return {
    key: `event ${event.id}`,
    kind: 'event',
    timing: event,
    title: event.title,
    note: event.location,
    path: `/zephyr/events/${event.id}`,
    badge: event.joined ? undefined : 'Waitlist',
  };
}

export function reservationPlan(reservation: Reservation, now: Date): Plan {
  const { id, date, from, to, team, label } = reservation;
  const { amount, equipment } = reservation.equipment_reservation;
  const isDue = checkInState(reservation, now) === 'open';
  return {
    key: `reservation ${id}`,
    kind: 'reservation',
    timing: { date, startTime: from, endTime: to },
    title: amount > 1 ? `${amount} × ${isolate(equipment.name)}` : equipment.name,
    note: team ?? label,
    path: isDue ? '/zephyr/check-in' : '/zephyr/reservations',
    badge: isDue ? 'Check in' : undefined,
  };
}

/** Those of the next seven days in order, and later ones while there are fewer than `room`. */
export function plansOfWeek(plans: Plan[], today: Day, moment: Moment, room: number): Plan[] {
  const start = ({ timing }: Plan): string => `${timing.date} ${timing.startTime ?? ''}`;
  return plans
    .filter(({ timing }) => !hasPassed(timing, moment))
    .toSorted((one, other) => start(one).localeCompare(start(other)))
    .filter(({ timing }, index) => index < room || timing.date < addDays(today, 7));
}

function nameDay(day: Day, today: Day): string {
  const ahead = daysBetween(today, day);
  if (ahead <= 1) return relativeDay(day, today);
  if (ahead < 7) return formatDay(day, { weekday: 'long' });
  return formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
}

/** `Friday · 19:00–22:00 · The Hall`. What began on an earlier day is on now. */
export function describePlan({ timing, note }: Plan, today: Day, timeZone: string): string {
  const times =
    timing.endDate && timing.endDate > timing.date ? timing.startTime : formatTimes(timing);
  const hours = times && times + zoneNoteOn(timing.date, timing.startTime, timeZone);
  const when = timing.date < today ? ['On now'] : [nameDay(timing.date, today), hours];
  return [...when, note && isolate(note)].filter(Boolean).join(' · ');
}
