import { type Booking, refuseBooking, tokenCost } from '@guildhall/rules/zephyr/booking';
import { and, between, eq, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { conflict, enforce } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isReminderTime } from '../reminderTime';
import { lockAccount, postEntry } from '../tokens/account';
import type { Booked } from '../training/booked';
import { whatAndWhen } from '../training/booked';
import { lockEquipment } from '../training/locks';
import type { Equipment } from '../training/tables';
import { closures, isActive, reservations } from '../training/tables';
import { unwatchDay } from '../watches/watches';

type DayFacts = Pick<Booking, 'amountLeft' | 'hasReservation' | 'isClosed'>;

const REFUSAL_STATUS: Record<string, number> = {
  forbidden: 403,
  wrong_amount: 400,
  too_few_for_team: 400,
};

function enforceRules(booking: Booking): void {
  const refusal = refuseBooking(booking);
  if (refusal) enforce(refusal, REFUSAL_STATUS[refusal.code]);
}

// One query, because everyone who wants this equipment is waiting for the lock meanwhile.
async function readDay(tx: Context, user: User, item: Equipment, date: string): Promise<DayFacts> {
  const { amount, equipmentId, userId } = reservations;
  const closing = tx.db.$count(closures, between(sql`${date}`, closures.from, closures.to));
  const rows = await tx.db
    .select({
      reserved: sql<number>`coalesce(sum(${amount}) filter (where ${equipmentId} = ${item.id}), 0)::int`,
      hasReservation: sql<boolean>`coalesce(bool_or(${userId} = ${user.id}), false)`,
      closing,
    })
    .from(reservations)
    .where(and(eq(reservations.date, date), isActive));
  const day = onlyRow(rows);
  return {
    amountLeft: item.amount - day.reserved,
    hasReservation: day.hasReservation,
    isClosed: day.closing > 0,
  };
}

export async function reserve(
  tx: Context,
  user: User,
  request: Schemas['NewReservation'],
): Promise<Booked> {
  const { date, amount = 1, is_team: isTeam = false } = request;
  const item = await lockEquipment(tx, request.equipment_id);
  if (item.retired) throw conflict('equipment_retired', `${item.name} is no longer in use.`);
  const account = isTeam ? await lockAccount(tx, user.id) : null;

  const booking: Booking = {
    ...(await readDay(tx, user, item, date)),
    roles: user,
    today: today(tx),
    date,
    isTeam,
    amount,
    tokens: account?.balance ?? 0,
  };
  enforceRules(booking);

  const tokensPaid = tokenCost(booking);
  const rows = await tx.db
    .insert(reservations)
    .values({
      userId: user.id,
      equipmentId: item.id,
      date,
      amount,
      isTeam,
      tokensPaid,
      reminded: isReminderTime(tx, date),
      createdAt: tx.clock.now(),
    })
    .onConflictDoNothing()
    .returning();
  // The unique index caught the same person booking other equipment at this very moment.
  if (rows.length === 0) enforceRules({ ...booking, hasReservation: true });

  const booked = { ...onlyRow(rows), equipmentName: item.name, holder: user };
  if (tokensPaid > 0) {
    const note = whatAndWhen(booked);
    await postEntry(tx, { userId: user.id, kind: 'reservation', amount: -tokensPaid, note });
  }
  await unwatchDay(tx, user, date);
  await publishChange(tx, 'zephyr.reservations');
  return booked;
}
