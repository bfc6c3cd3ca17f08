import type { Day } from '@guildhall/rules/common/calendar';
import { displayName } from '@guildhall/rules/common/names';
import { type BookingDay, refuseDay } from '@guildhall/rules/zephyr/booking';
import { seesNames } from '@guildhall/rules/zephyr/events';
import type { User } from '../../../platform/accounts/user';
import type { Schemas } from '../../../platform/plugin/handlers';
import { closureOn } from '../training/closedDays';
import type { Place, Schedule } from './readSchedule';

function byUsername(places: Place[], viewer: User): Record<string, Schemas['UserReservation']> {
  const entries = new Map<string, Schemas['UserReservation']>();
  for (const place of places) {
    // A username can change hands, so two accounts may show the same one for a while.
    const key = entries.has(place.username)
      ? `${place.username} (${place.userId})`
      : place.username;
    entries.set(key, {
      amount: place.amount,
      user_id: place.userId,
      reservation_id: place.id,
      name: displayName(place, viewer),
      profile_picture: place.picture ?? undefined,
    });
  }
  return Object.fromEntries(entries);
}

export function bookingDay(schedule: Schedule, user: User, today: Day, date: Day): BookingDay {
  return {
    roles: user,
    today,
    date,
    isClosed: closureOn(schedule.closures, date) !== undefined,
    hasReservation: schedule.places.some(
      (place) => place.date === date && place.userId === user.id,
    ),
  };
}

export function describeDay(
  schedule: Schedule,
  viewer: User,
  today: Day,
  date: Day,
): Schemas['ScheduleDay'] {
  const isOpen = refuseDay(bookingDay(schedule, viewer, today, date)) === null;
  const awaited = schedule.watched.find((watch) => watch.date === date)?.equipmentIds;
  const equipment = schedule.equipment.flatMap(({ id, name, amount, retired }) => {
    const places = schedule.places.filter(
      (place) => place.date === date && place.equipmentId === id,
    );
    if (retired && places.length === 0) return [];
    // A past day can hold more than today's stock.
    const left = Math.max(0, amount - places.reduce((sum, place) => sum + place.amount, 0));
    const named = seesNames(viewer) ? places : places.filter(({ userId }) => userId === viewer.id);
    return {
      id,
      name,
      amount,
      amount_left: left,
      allowed_to_reserve: isOpen && left > 0,
      user_reservation: byUsername(named, viewer),
      reservation_count: places.length,
      watching: awaited?.length === 0 ? left === 0 : Boolean(awaited?.includes(id)),
    };
  });
  return {
    date,
    equipment,
    closure: closureOn(schedule.closures, date)?.reason ?? null,
    watching: awaited !== undefined,
  };
}
