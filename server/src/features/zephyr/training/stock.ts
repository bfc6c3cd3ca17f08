import { addDays } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { peakUnits, type Sitting } from '@guildhall/rules/zephyr/hours';
import { and, between, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/plugin/context';
import { isActive, reservations } from './tables';

/** Some units of one kind of equipment, for some hours. */
export interface Use extends Sitting {
  amount: number;
}

/** All that can overlap these days. A night reaches into the next day, so that is a day more each way. */
export function readUses(
  { db }: Context,
  equipmentId: number,
  { from, to }: DayRange,
): Promise<Use[]> {
  const { date, hours, amount } = reservations;
  const isNear = between(date, addDays(from, -1), addDays(to, 1));
  return db
    .select({ date, hours, amount })
    .from(reservations)
    .where(and(eq(reservations.equipmentId, equipmentId), isNear, isActive));
}

/** What is free for all of `during`. A past day can hold more than today's stock. */
export function unitsLeft(stock: number, uses: Use[], during: Sitting): number {
  return Math.max(0, stock - peakUnits(uses, during));
}
