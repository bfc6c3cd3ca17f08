import { type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { displayName } from '@guildhall/rules/common/names';
import { type BookingDay, refuseDay } from '@guildhall/rules/zephyr/booking';
import { hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { seesNames } from '@guildhall/rules/zephyr/events';
import {
  clubMinutes,
  hasEnded,
  hoursOf,
  overlap,
  type Sitting,
  timesOf,
} from '@guildhall/rules/zephyr/hours';
import type { User } from '../../../platform/accounts/user';
import type { Schemas } from '../../../platform/plugin/handlers';
import { closureOn } from '../training/closedDays';
import { unitsLeft } from '../training/stock';
import type { Place, Schedule } from './readSchedule';

function byUsername(places: Place[], viewer: User): Record<string, Schemas['UserReservation']> {
  const entries = new Map<string, Schemas['UserReservation']>();
  for (const { holder, ...place } of places) {
    if (!holder) continue;
    // A person can hold several, and a username can change hands.
    const key = entries.has(holder.username) ? `${holder.username} (${place.id})` : holder.username;
    entries.set(key, {
      amount: place.amount,
      user_id: holder.id,
      reservation_id: place.id,
      name: displayName(holder, viewer),
      profile_picture: holder.picture ?? undefined,
      ...timesOf(place.hours),
      team: place.team,
      is_mine: place.isMine,
      checked_in: place.isCheckedIn,
      check_in_by: place.checkInBy && new Date(place.checkInBy).toISOString(),
    });
  }
  return Object.fromEntries(entries);
}

export function bookingDay(schedule: Schedule, sitting: Sitting): BookingDay {
  const { rules, viewer, today, held } = schedule;
  const { date } = sitting;
  return {
    rules,
    roles: viewer,
    today,
    date,
    isClosed: closureOn(schedule.closures, date) !== undefined,
    isOver: hasEnded(sitting, schedule.moment),
    held: {
      day: held.filter((one) => one.date === date).length,
      week: held.filter((one) => !one.isTeam && mondayOf(one.date) === mondayOf(date)).length,
    },
  };
}

/** What is free for all of `sitting`, with those of the day's reservations that `isListed`. */
function describeEquipment(
  schedule: Schedule,
  sitting: Sitting,
  isListed: (place: Place) => boolean,
): Schemas['EquipmentAvailability'][] {
  const { viewer } = schedule;
  const isOpen = refuseDay(bookingDay(schedule, sitting)) === null;
  const awaited = schedule.watched.find(({ date }) => date === sitting.date)?.equipmentIds;
  return schedule.equipment.flatMap(({ id, name, amount, retired }) => {
    const uses = schedule.places.filter(({ equipmentId }) => equipmentId === id);
    const places = uses.filter((place) => place.date === sitting.date && isListed(place));
    if (retired && places.length === 0) return [];
    const left = unitsLeft(amount, uses, sitting);
    const named = seesNames(viewer) ? places : places.filter(({ isMine }) => isMine);
    return {
      id,
      name,
      amount,
      amount_left: left,
      allowed_to_reserve: isOpen && !retired && left > 0,
      user_reservation: byUsername(named, viewer),
      reservation_count: places.length,
      watching: awaited?.length === 0 ? left === 0 : Boolean(awaited?.includes(id)),
    };
  });
}

export function describeDay(schedule: Schedule, date: Day): Required<Schemas['ScheduleDay']> {
  const slots = slotsOn(schedule.rules, date);
  const allDay = { date, hours: hoursOfAll(slots) };
  return {
    date,
    equipment: describeEquipment(schedule, allDay, () => true),
    slots: slots.flatMap(({ id, from, to, label }) => {
      if (!from || !to) return [];
      const sitting = { date, hours: hoursOf({ from, to }) };
      const isDuring = (place: Place) => overlap(clubMinutes(place), clubMinutes(sitting));
      return { id, from, to, label, equipment: describeEquipment(schedule, sitting, isDuring) };
    }),
    held: bookingDay(schedule, allDay).held,
    closure: closureOn(schedule.closures, date)?.reason ?? null,
    watching: schedule.watched.some((watch) => watch.date === date),
  };
}
