import type { Day } from '@guildhall/rules/common/calendar';
import { refuseDay } from '@guildhall/rules/zephyr/booking';
import { hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { hasEnded, hoursOf } from '@guildhall/rules/zephyr/hours';
import { transaction } from '../../../core/db/transaction';
import { conflict, enforce } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { bookingDay, describeDay } from '../schedule/describeDay';
import { readSchedule } from '../schedule/readSchedule';
import { lockAllEquipment } from '../training/locks';
import { dayWatches } from '../training/tables';
import { unwatchDay } from './watches';

export const watchHandlers: Handlers = {
  async watchDay({ context, user, params, query }) {
    await transaction(context, (tx) => watchDay(tx, user, params.date, query.equipment_id));
    return { success: true };
  },

  async unwatchDay({ context, user, params, query }) {
    await transaction(context, (tx) => unwatchDay(tx, user, params.date, query.equipment_id));
    return { success: true };
  },
};

async function watchDay(tx: Context, user: User, date: Day, equipmentId?: number): Promise<void> {
  // Otherwise a place could free up, unannounced, between the check and the insert.
  await lockAllEquipment(tx);
  await releaseNoShows(tx);
  const schedule = await readSchedule(tx, user, { from: date, to: date });
  const day = describeDay(schedule, date);
  const hours = hoursOfAll(slotsOn(schedule.rules, date));
  enforce(refuseDay(bookingDay(schedule, { date, hours })));
  const coming = day.slots.filter(
    (slot) => !hasEnded({ date, hours: hoursOf(slot) }, schedule.moment),
  );
  const equipment = day.slots.length > 0 ? coming.flatMap((slot) => slot.equipment) : day.equipment;
  const wanted = equipment.filter(({ id }) => id === (equipmentId ?? id));
  const full = wanted.filter((item) => item.amount_left === 0);
  if (full.length === 0) {
    throw conflict('places_left', 'There is a place on this date, so you can reserve now.');
  }
  const awaited = [...equipment.filter((item) => item.watching), ...full];
  const equipmentIds = [...new Set(awaited.map(({ id }) => id))];
  await tx.db
    .insert(dayWatches)
    .values({ userId: user.id, date, equipmentIds })
    .onConflictDoUpdate({ target: [dayWatches.userId, dayWatches.date], set: { equipmentIds } });
}
