import type { Roles } from '@guildhall/rules/common/access';
import { addDays, formatDay } from '@guildhall/rules/common/calendar';
import { displayName, FORMER_MEMBER, type Named } from '@guildhall/rules/common/names';
import {
  clubMinute,
  DAY_MINUTES,
  formatHours,
  type Sitting,
  spanOfSitting,
  timesOf,
} from '@guildhall/rules/zephyr/hours';
import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { notFound } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { momentOf } from '../events/timing';
import { nameColumns } from '../people';
import { teamMembers, teams } from '../teams/tables';
import { equipment, isActive, type Reservation, reservations } from './tables';

/** A reservation with the names that go with it. */
export interface Booked extends Reservation {
  equipmentName: string;
  holder: (Named & { isBoard: boolean }) | null;
  teamName: string | null;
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
      holder: { ...nameColumns, isBoard: users.isBoard },
      teamName: teams.name,
    })
    .from(reservations)
    .innerJoin(equipment, eq(equipment.id, reservations.equipmentId))
    .leftJoin(users, eq(users.id, reservations.userId))
    .leftJoin(teams, eq(teams.id, reservations.teamId))
    .where(filter);
  if (!slice) return query.orderBy(reservations.date, reservations.id);
  return query
    .orderBy(...slice.orderBy)
    .limit(slice.limit)
    .offset(slice.offset);
}

/** True of reservations that have not ended, last night's included. */
export function isUpcoming(context: Context): SQL {
  const { date, hours } = reservations;
  const end = sql`(${date} - date '1970-01-01') * ${DAY_MINUTES}::int
    + coalesce((${hours} ->> 'end')::int, ${DAY_MINUTES}::int)`;
  return sql`(${date} >= ${addDays(today(context), -1)} and ${end} > ${clubMinute(momentOf(context))})`;
}

/** True of what this person holds, and of what their teams do. */
export function isTheirs(userId: number): SQL {
  return sql`(${reservations.userId} = ${userId} or ${reservations.teamId} = any(array(
    select ${teamMembers.teamId} from ${teamMembers} where ${teamMembers.userId} = ${userId})))`;
}

/** Active ones that have not ended. */
export function findUpcoming(context: Context, filter?: SQL): Promise<Booked[]> {
  return findReservations(context, and(filter, isActive, isUpcoming(context)));
}

export async function requireReservation(
  context: Context,
  filter: SQL | undefined,
): Promise<Booked> {
  const [found] = await findReservations(context, filter);
  if (found) return found;
  throw notFound('unknown_reservation', 'This reservation could not be found.');
}

export async function rosterOf({ db }: Context, teamId: number | null): Promise<number[]> {
  if (teamId === null) return [];
  const rows = await db
    .select()
    .from(teamMembers)
    .where(eq(teamMembers.teamId, teamId))
    .orderBy(teamMembers.userId);
  return rows.map(({ userId }) => userId);
}

/** Its holder, and everyone on its team. */
export async function peopleOf(context: Context, { userId, teamId }: Booked): Promise<number[]> {
  const roster = await rosterOf(context, teamId);
  return userId === null || roster.includes(userId) ? roster : [userId, ...roster];
}

export function holderName({ holder }: Booked, viewer: Roles): string {
  return holder ? displayName(holder, viewer) : FORMER_MEMBER;
}

type Basics = Pick<Booked, 'amount' | 'equipmentName'>;

/** `3 × PC Set`, or `PC Set` for one. */
export function whatWasBooked({ amount, equipmentName }: Basics): string {
  return amount === 1 ? equipmentName : `${amount} × ${equipmentName}`;
}

/** `Monday 26 October`, or `Friday 23 October, 19:00–21:00`. */
export function when({ date, hours }: Sitting): string {
  return [formatDay(date), formatHours(timesOf(hours))].filter(Boolean).join(', ');
}

/** `3 × PC Set on Monday 26 October` */
export function whatAndWhen(booked: Basics & Sitting): string {
  return `${whatWasBooked(booked)} on ${when(booked)}`;
}

export function describeReservation(
  { settings }: Context,
  booked: Booked,
  viewer: User,
): Schemas['Reservation'] {
  const { start, end } = spanOfSitting(booked, settings.timeZone);
  return {
    id: booked.id,
    date: booked.date,
    equipment_reservation: {
      amount: booked.amount,
      equipment: { id: booked.equipmentId, name: booked.equipmentName },
    },
    is_team: booked.isTeam,
    tokens_paid: booked.tokensPaid,
    ...timesOf(booked.hours),
    slot_id: booked.slotId,
    label: booked.slotLabel,
    starts_at: start.toISOString(),
    ends_at: end.toISOString(),
    checked_in: booked.checkedInAt !== null,
    check_in_by: booked.checkInBy?.toISOString() ?? null,
    team: booked.teamName,
    is_standing: booked.standingId !== null,
    is_holder: booked.userId === viewer.id,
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
      ...timesOf(booked.hours),
    })),
  };
}
