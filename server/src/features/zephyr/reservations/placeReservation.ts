import { type Day, weekday } from '@guildhall/rules/common/calendar';
import { checkInDeadline } from '@guildhall/rules/zephyr/checkIn';
import { type ClubRules, hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { hoursOf } from '@guildhall/rules/zephyr/hours';
import { weekdayName } from '@guildhall/rules/zephyr/wording';
import { onlyRow } from '../../../core/db/queries';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { isReminderTime } from '../reminderTime';
import { type Reservation, reservations } from '../training/tables';

type SlotChoice = Pick<Reservation, 'hours' | 'slotId' | 'slotLabel'>;

type NewReservation = SlotChoice &
  Omit<typeof reservations.$inferInsert, 'createdAt' | keyof SlotChoice>;

/** One slot of the day, or without an id all of them, from the first start to the last end. */
export function chooseSlot(rules: ClubRules, date: Day, slotId?: number | null): SlotChoice {
  const slots = slotsOn(rules, date);
  const slot = slotId ? slots.find(({ id }) => id === slotId) : undefined;
  if (slot) return { hours: hoursOf(slot), slotId: slot.id, slotLabel: slot.label };
  // A day without training is refused as such.
  if (slotId && slots.length > 0) {
    const message = `There is no such slot on ${weekdayName(weekday(date))}s. The club's hours may have changed.`;
    throw conflict('unknown_slot', message, 'slot_id');
  }
  const only = slots.length === 1 ? slots[0] : undefined;
  return { hours: hoursOfAll(slots), slotId: only?.id ?? null, slotLabel: only?.label ?? null };
}

/** Writes a reservation that the rules have allowed, under the lock of its equipment. */
export async function placeReservation(
  tx: Context,
  rules: ClubRules,
  wanted: NewReservation,
): Promise<Reservation> {
  const made = { ...wanted, createdAt: tx.clock.now() };
  const rows = await tx.db
    .insert(reservations)
    .values({
      ...made,
      reminded: isReminderTime(tx, made.date),
      checkInBy: checkInDeadline(rules, made, tx.settings.timeZone),
    })
    .returning();
  return onlyRow(rows);
}
