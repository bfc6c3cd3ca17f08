import { type Day, weekday } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { everyDay, isTrainingDay } from '@guildhall/rules/zephyr/clubRules';
import { refuseEnded, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { hasEnded, timesOf } from '@guildhall/rules/zephyr/hours';
import { describeSlot, weekdayName } from '@guildhall/rules/zephyr/wording';
import { and, eq, isNull } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { badRequest, conflict, notFound } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { momentOf } from '../events/timing';
import { chooseSlot, placeReservation } from '../reservations/placeReservation';
import { readRules } from '../rules/readRules';
import { isUpcoming, rosterOf, whatWasBooked } from '../training/booked';
import { closureOn, closuresFrom } from '../training/closedDays';
import { lockEquipment, lockForBooking } from '../training/locks';
import { readUses, unitsLeft } from '../training/stock';
import { type Equipment, isActive, reservations, standings } from '../training/tables';
import { whileWatched } from '../watches/watches';
import { lockTeam } from './readTeams';

type Standing = typeof standings.$inferSelect;

/** `5 × PC Set every Friday 19:00–21:00` */
function describe({ amount, weekday, hours }: Standing, item: Equipment): string {
  const what = whatWasBooked({ amount, equipmentName: item.name });
  return `${what} every ${describeSlot({ weekday, ...timesOf(hours) })}`;
}

/** The dates of the term that fall on its weekday. There is at least one. */
function datesOf(tx: Context, request: Schemas['NewStanding']): [Day, ...Day[]] {
  const term = { from: request.from, to: request.until };
  const refusal = refuseRange(term) ?? refuseEnded(term, today(tx));
  if (refusal) throw badRequest(refusal.code, refusal.message, 'until');
  const [first, ...rest] = everyDay(term.from, term.to).filter(
    (day) => weekday(day) === request.weekday,
  );
  if (first) return [first, ...rest];
  throw badRequest(
    'bad_range',
    `There is no ${weekdayName(request.weekday)} in this term.`,
    'until',
  );
}

/** Says of any date of the term why it cannot be booked. */
async function readObstacles(
  tx: Context,
  { hours, amount, from, until }: Standing,
  item: Equipment,
): Promise<(date: Day) => string | null> {
  const closures = await closuresFrom(tx, from);
  const uses = await readUses(tx, item.id, { from, to: until });
  return (date) => {
    if (hasEnded({ date, hours }, momentOf(tx))) return 'This day has passed.';
    const closure = closureOn(closures, date);
    if (closure) return `Closed: ${closure.reason}`;
    const left = unitsLeft(item.amount, uses, { date, hours });
    if (left >= amount) return null;
    return left === 0 ? 'Fully booked.' : `Too full: only ${left} left.`;
  };
}

export async function grantStanding(
  tx: Context,
  actor: User,
  request: Schemas['NewStanding'],
): Promise<Schemas['StandingMade']> {
  const { amount, from, until } = request;
  const dates = datesOf(tx, request);
  await releaseNoShows(tx);
  const item = await lockForBooking(tx, request.equipment_id);
  const team = await lockTeam(tx, request.team_id);
  const rules = await readRules(tx);
  if (!isTrainingDay(rules, dates[0])) {
    throw conflict(
      'no_training',
      `There is no training on ${weekdayName(request.weekday)}s.`,
      'weekday',
    );
  }
  const slot = chooseSlot(rules, dates[0], request.slot_id);
  const shared = { teamId: team.id, equipmentId: item.id, amount, hours: slot.hours };
  const standing = onlyRow(
    await tx.db
      .insert(standings)
      .values({ ...shared, weekday: request.weekday, from, until })
      .returning(),
  );

  const obstacleOn = await readObstacles(tx, standing, item);
  const made: Schemas['StandingMade'] = { id: standing.id, booked: [], skipped: [] };
  for (const date of dates) {
    const reason = obstacleOn(date);
    if (reason) {
      made.skipped.push({ date, reason });
      continue;
    }
    const holding = {
      userId: team.captainId,
      standingId: standing.id,
      isTeam: true,
      tokensPaid: 0,
    };
    await placeReservation(tx, rules, { ...shared, ...slot, ...holding, date });
    made.booked.push(date);
  }

  const granted = `${describe(standing, item)} until ${fullDay(until)}`;
  await notify(tx, {
    to: made.booked.length > 0 ? await rosterOf(tx, team.id) : [],
    topic: 'reservations',
    title: 'A weekly slot for your team',
    message: `${team.name} has ${granted}: ${counted(made.booked.length, 'week')} in all.`,
    url: '/zephyr/reservations',
  });
  await audit(tx, {
    actor,
    action: 'team.grant',
    summary: `Granted ${team.name} ${granted}`,
    details: { booked: made.booked.length, skipped: made.skipped.length },
  });
  await publishChange(tx, 'zephyr.reservations');
  return made;
}

/** Under the lock of its equipment. A week that the team has checked in to is theirs. */
export async function freeComingWeeks(tx: Context, { id, equipmentId }: Standing): Promise<void> {
  const { standingId, checkedInAt } = reservations;
  await whileWatched(tx, equipmentId, () =>
    tx.db
      .update(reservations)
      .set({
        cancelledAt: tx.clock.now(),
        cancellation: 'board',
        cancellationReason: 'The weekly slot ended.',
      })
      .where(and(eq(standingId, id), isActive, isUpcoming(tx), isNull(checkedInAt))),
  );
}

async function requireStanding({ db }: Context, id: number): Promise<Standing> {
  const [standing] = await db.select().from(standings).where(eq(standings.id, id));
  if (standing) return standing;
  throw notFound('unknown_standing', 'This weekly slot does not exist, or has been ended.');
}

export async function endStanding(tx: Context, actor: User, id: number): Promise<void> {
  await releaseNoShows(tx);
  const item = await lockEquipment(tx, (await requireStanding(tx, id)).equipmentId);
  // Read again: it may have been ended while this request waited for the lock.
  const standing = await requireStanding(tx, id);
  const team = await lockTeam(tx, standing.teamId);
  await freeComingWeeks(tx, standing);
  await tx.db.delete(standings).where(eq(standings.id, id));

  const what = describe(standing, item);
  await notify(tx, {
    to: await rosterOf(tx, team.id),
    topic: 'reservations',
    title: 'Weekly slot ended',
    message: `${team.name} no longer has ${what}.`,
    url: '/zephyr/reservations',
  });
  await audit(tx, { actor, action: 'team.revoke', summary: `Ended ${what} for ${team.name}` });
  await publishChange(tx, 'zephyr.reservations');
}
