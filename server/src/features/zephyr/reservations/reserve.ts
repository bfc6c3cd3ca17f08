import { type Booking, refuseBooking, tokenCost } from '@guildhall/rules/zephyr/booking';
import { enforce } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { bookingDay } from '../schedule/describeDay';
import { readSchedule } from '../schedule/readSchedule';
import { teamToBookFor } from '../teams/readTeams';
import { lockAccount, postEntry } from '../tokens/account';
import { type Booked, whatAndWhen } from '../training/booked';
import { lockBooker, lockForBooking } from '../training/locks';
import { unitsLeft } from '../training/stock';
import { unwatchDay } from '../watches/watches';
import { chooseSlot, placeReservation } from './placeReservation';

const REFUSAL_STATUS: Record<string, number> = {
  forbidden: 403,
  wrong_amount: 400,
  too_few_for_team: 400,
};

/** Applies every rule, the need of a club role included, and throws the refusal. */
export async function reserve(
  tx: Context,
  user: User,
  request: Schemas['NewReservation'],
): Promise<Booked> {
  const { date, amount = 1, is_team: isTeam = false } = request;
  await releaseNoShows(tx);
  const item = await lockForBooking(tx, request.equipment_id);
  await lockBooker(tx, user.id);
  const team = isTeam ? await teamToBookFor(tx, user, request.team_id) : null;
  const account = isTeam ? await lockAccount(tx, user.id) : null;

  // One query, because everyone who wants this equipment is waiting for the lock meanwhile.
  const schedule = await readSchedule(tx, user, { from: date, to: date });
  const slot = chooseSlot(schedule.rules, date, request.slot_id);
  const sitting = { date, hours: slot.hours };
  const uses = schedule.places.filter(({ equipmentId }) => equipmentId === item.id);
  const booking: Booking = {
    ...bookingDay(schedule, sitting),
    isTeam,
    amount,
    amountLeft: unitsLeft(item.amount, uses, sitting),
    tokens: account?.balance ?? 0,
  };
  const refusal = refuseBooking(booking);
  if (refusal) enforce(refusal, REFUSAL_STATUS[refusal.code]);

  const tokensPaid = tokenCost(booking);
  const placed = await placeReservation(tx, schedule.rules, {
    ...slot,
    userId: user.id,
    equipmentId: item.id,
    date,
    amount,
    isTeam,
    teamId: team?.id,
    tokensPaid,
  });
  const booked = {
    ...placed,
    equipmentName: item.name,
    holder: user,
    teamName: team?.name ?? null,
  };
  if (tokensPaid > 0) {
    const note = whatAndWhen(booked);
    await postEntry(tx, { userId: user.id, kind: 'reservation', amount: -tokensPaid, note });
  }
  await unwatchDay(tx, user, date);
  await publishChange(tx, 'zephyr.reservations');
  return booked;
}
