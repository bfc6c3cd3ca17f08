import type { Roles } from '@guildhall/rules/common/access';
import { displayName, FORMER_MEMBER, type Named } from '@guildhall/rules/common/names';
import { and, eq, getTableColumns, gte, type SQL } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { equipment } from '../equipment/tables';
import { nameColumns } from '../nameColumns';
import { isActive, type Reservation, reservations } from './tables';

/** A reservation with the names that go with it. */
export interface Booked extends Reservation {
  equipmentName: string;
  holder: Named | null;
}

interface Slice {
  orderBy: SQL[];
  limit: number;
  offset: number;
}

/** Without a slice: all of them, by date and then in the order of booking. */
export function findReservations(
  context: Context,
  filter: SQL | undefined,
  slice?: Slice,
): Promise<Booked[]> {
  const query = context.db
    .select({
      ...getTableColumns(reservations),
      equipmentName: equipment.name,
      holder: nameColumns,
    })
    .from(reservations)
    .innerJoin(equipment, eq(equipment.id, reservations.equipmentId))
    .leftJoin(users, eq(users.id, reservations.userId))
    .where(filter);
  if (!slice) return query.orderBy(reservations.date, reservations.id);
  return query
    .orderBy(...slice.orderBy)
    .limit(slice.limit)
    .offset(slice.offset);
}

/** Active ones, from today on. */
export function findUpcoming(context: Context, filter: SQL): Promise<Booked[]> {
  return findReservations(context, and(filter, isActive, gte(reservations.date, today(context))));
}

export function holderName({ holder }: Booked, viewer: Roles): string {
  return holder ? displayName(holder, viewer) : FORMER_MEMBER;
}
