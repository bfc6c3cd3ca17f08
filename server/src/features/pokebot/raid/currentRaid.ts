import {
  addDays,
  type Day,
  dayAt,
  daysBetween,
  mondayOf,
  startOfDay,
} from '@guildhall/rules/common/calendar';
import { and, desc, eq, gte, lt } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { pick } from '../../../core/random';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import { allSpecies } from '../data/dex';
import { dailyPlays, guesses } from '../games/tables';
import { partners } from '../partner/tables';
import { type Raider, sizeBoss } from './strength';
import { type Raid, raidAttacks, raids } from './tables';

/** A boss does not come back within this many raids. */
const REPEAT_DISTANCE = 20;

function daysByUser(rows: { userId: number | null; day: Day }[]): Map<number | null, Set<Day>> {
  const days = new Map<number | null, Set<Day>>();
  for (const { userId, day } of rows) days.set(userId, (days.get(userId) ?? new Set()).add(day));
  return days;
}

/** Every partner, with what its owner did from the one day up to the other. */
async function listRaiders({ db, settings }: Context, from: Day, until: Day): Promise<Raider[]> {
  const [start, end] = [startOfDay(from, settings.timeZone), startOfDay(until, settings.timeZone)];
  const daysIn = (table: typeof raidAttacks | typeof dailyPlays) =>
    db
      .selectDistinct({ userId: table.userId, day: table.day })
      .from(table)
      .where(and(gte(table.day, from), lt(table.day, until)));
  const attacks = await daysIn(raidAttacks);
  const guessed = await db
    .select({ userId: guesses.userId, at: guesses.createdAt })
    .from(guesses)
    .where(and(gte(guesses.createdAt, start), lt(guesses.createdAt, end)));
  const attackedOn = daysByUser(attacks);
  const playedOn = daysByUser([
    ...attacks,
    ...(await daysIn(dailyPlays)),
    ...guessed.map(({ userId, at }) => ({ userId, day: dayAt(at, settings.timeZone) })),
  ]);

  return (await db.select().from(partners)).map((partner) => ({
    partner,
    isNewcomer: partner.chosenAt >= start,
    playedOn: [...(playedOn.get(partner.userId) ?? [])],
    attackedOn: [...(attackedOn.get(partner.userId) ?? [])],
  }));
}

async function healthFor(
  context: Context,
  { week, startedOn, dex }: Pick<Raid, 'week' | 'startedOn' | 'dex'>,
): Promise<number> {
  const lastMonday = addDays(week, -7);
  const [last] = await context.db.select().from(raids).where(eq(raids.week, lastMonday));
  const bossStoodOn = Array.from({ length: 7 }, (_, days) => addDays(lastMonday, days)).filter(
    (day) => last && day >= last.startedOn && day < (last.defeatedOn ?? week),
  );
  const raiders = await listRaiders(context, addDays(startedOn, -7), startedOn);
  return sizeBoss({ dex, days: 7 - daysBetween(week, startedOn) }, { raiders, bossStoodOn });
}

/** This week's raid, which the week's first caller starts. */
export async function currentRaid(context: Context): Promise<Raid> {
  const startedOn = today(context);
  const week = mondayOf(startedOn);
  const [raid] = await context.db.select().from(raids).where(eq(raids.week, week));
  if (raid) return raid;

  const recent = await context.db
    .select()
    .from(raids)
    .orderBy(desc(raids.week))
    .limit(REPEAT_DISTANCE);
  const bosses = allSpecies().filter(
    ({ dex, isLegendary }) => isLegendary && !recent.some((one) => one.dex === dex),
  );
  const next = { week, startedOn, dex: pick(context.random, bosses).dex };
  const hp = await healthFor(context, next);
  await context.db
    .insert(raids)
    .values({ ...next, hp, maxHp: hp })
    .onConflictDoNothing();
  return currentRaid(context);
}

/** Take this lock before any on a partner. */
export async function lockRaid(tx: Context, week: Day): Promise<Raid | undefined> {
  const [raid] = await tx.db.select().from(raids).where(eq(raids.week, week)).for('no key update');
  return raid;
}

/** Fits a standing boss to partners that a new season has set back. Its bar stays as full as it was. */
export async function resizeRaid(tx: Context, raid: Raid): Promise<void> {
  const maxHp = await healthFor(tx, raid);
  const hp = Math.ceil((raid.hp / raid.maxHp) * maxHp);
  await tx.db.update(raids).set({ hp, maxHp }).where(eq(raids.week, raid.week));
  await publishChange(tx, 'pokebot.raid');
}
