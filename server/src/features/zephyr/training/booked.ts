import type { Roles } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { displayName, FORMER_MEMBER, type Named } from '@guildhall/rules/common/names';
import { and, eq, getTableColumns, gte, type SQL } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { nameColumns } from '../people';
import { equipment, isActive, type Reservation, reservations } from './tables';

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

type Basics = Pick<Booked, 'amount' | 'equipmentName' | 'date'>;

/** `3 × PC Set`, or `PC Set` for one. */
export function whatWasBooked({ amount, equipmentName }: Basics): string {
  return amount === 1 ? equipmentName : `${amount} × ${equipmentName}`;
}

/** `3 × PC Set on Monday 26 October` */
export function whatAndWhen(booked: Basics): string {
  return `${whatWasBooked(booked)} on ${formatDay(booked.date)}`;
}

export function describeReservation(booked: Booked): Schemas['Reservation'] {
  return {
    id: booked.id,
    date: booked.date,
    equipment_reservation: { amount: booked.amount, equipment: { name: booked.equipmentName } },
    is_team: booked.isTeam,
    tokens_paid: booked.tokensPaid,
  };
}

/** What the board is shown before a change cancels reservations. */
export function describeAffected(
  affected: Booked[],
  viewer: User,
): Schemas['AffectedReservations'] {
  return {
    reservations: affected.map((booked) => ({
      id: booked.id,
      date: booked.date,
      name: holderName(booked, viewer),
      equipment: booked.equipmentName,
      amount: booked.amount,
      tokens_paid: booked.tokensPaid,
    })),
  };
}
