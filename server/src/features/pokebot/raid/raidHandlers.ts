import { refuseAccess } from '@guildhall/rules/common/access';
import { addDays, type Day, mondayOf, startOfDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { ATTACK_XP, RAID_REWARD_XP, refuseAttack } from '@guildhall/rules/pokebot/raid';
import { and, countDistinct, desc, eq, min, sum } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { conflict, enforce } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { announce } from '../../../platform/discord/announce';
import { publishChange } from '../../../platform/live/publishChange';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { findPartner, requirePartner } from '../partner/findPartner';
import { grantXp, rewardPlayer } from '../partner/grantXp';
import { playerName } from '../playerName';
import { currentRaid, lockRaid } from './currentRaid';
import { attackOn } from './strength';
import { type Raid, raidAttacks, raids } from './tables';

const TOP_LISTED = 3;

/** Includes today's by an account that they have since deleted, which shares in no reward. */
function attacksOf(
  { db }: Context,
  user: User,
  week: Day,
): Promise<(typeof raidAttacks.$inferSelect)[]> {
  return db
    .select()
    .from(raidAttacks)
    .where(and(eq(raidAttacks.fingerprint, user.fingerprint), eq(raidAttacks.week, week)));
}

async function describeClubEffort(
  { db }: Context,
  viewer: User,
  week: Day,
): Promise<Pick<Schemas['Raid'], 'participants' | 'top'>> {
  const damage = sum(raidAttacks.damage).mapWith(Number);
  const top = await db
    .select({ userId: users.id, username: playerName, damage })
    .from(raidAttacks)
    .innerJoin(users, eq(users.id, raidAttacks.userId))
    .where(eq(raidAttacks.week, week))
    .groupBy(users.id)
    .orderBy(desc(damage), min(raidAttacks.day), users.id)
    .limit(TOP_LISTED);
  const [all] = await db
    .select({ players: countDistinct(raidAttacks.fingerprint) })
    .from(raidAttacks)
    .where(eq(raidAttacks.week, week));
  return {
    participants: all?.players ?? 0,
    top: top.map(({ userId, ...one }) => ({ ...one, is_mine: userId === viewer.id })),
  };
}

/** Only the blow that takes the last health gets here, holding the raid, so it pays once. */
async function shareReward(tx: Context, raid: Raid, finisher: User): Promise<void> {
  const attackers = await tx.db
    .selectDistinct({ userId: raidAttacks.userId })
    .from(raidAttacks)
    .where(eq(raidAttacks.week, raid.week));
  const userIds = attackers.flatMap(({ userId }) => userId ?? []);
  const others = userIds.filter((userId) => userId !== finisher.id);
  await grantXp(tx, others, RAID_REWARD_XP);

  const news = {
    title: `${speciesByDex(raid.dex).name} is defeated`,
    message: `The raid is won, by ${counted(userIds.length, 'player')}. Each earns ${RAID_REWARD_XP} XP, and the next boss comes on Monday.`,
    url: '/pokebot',
    dedupeKey: `pokebot.raid:${raid.week}`,
  };
  await notify(tx, { ...news, to: others, topic: 'pokebot' });
  await announce(tx, news);
}

/** Call it once the week's raid has started. */
export async function attack(tx: Context, user: User): Promise<Schemas['RaidAttack']> {
  const day = today(tx);
  // Simultaneous attacks queue here, and each sees what the one before it left.
  const raid = await lockRaid(tx, mondayOf(day));
  if (!raid) throw conflict('raid_over', 'That raid has ended, and a new boss has come.');
  const partner = await requirePartner(tx, user.id);
  const earlier = await attacksOf(tx, user, raid.week);
  const hasAttackedToday = earlier.some((one) => one.day === day);
  enforce(refuseAttack({ hp: raid.hp, hasAttackedToday }), 409);

  const damage = Math.min(raid.hp, attackOn(raid.dex, partner).damage);
  const hp = raid.hp - damage;
  await tx.db
    .insert(raidAttacks)
    .values({ fingerprint: user.fingerprint, day, week: raid.week, userId: user.id, damage });
  await tx.db
    .update(raids)
    .set({ hp, defeatedOn: hp === 0 ? day : null })
    .where(eq(raids.week, raid.week));
  if (hp === 0) await shareReward(tx, raid, user);
  const reward = await rewardPlayer(tx, user.id, ATTACK_XP + (hp === 0 ? RAID_REWARD_XP : 0));
  await publishChange(tx, 'pokebot.raid');
  return { damage, hp, reward };
}

export const raidHandlers = {
  async getRaid({ context, user }) {
    const { week, dex, hp, maxHp } = await currentRaid(context);
    const { name, type1, type2 } = speciesByDex(dex);
    const partner = await findPartner(context, user.id);
    const own = await attacksOf(context, user, week);
    const hasAttackedToday = own.some(({ day }) => day === today(context));
    const refusal = refuseAccess('guild', user) ?? refuseAttack({ hp, hasAttackedToday });
    return {
      species: name,
      sprite: spriteUrl({ dex }),
      type1,
      type2,
      hp,
      max_hp: maxHp,
      ends_at: startOfDay(addDays(week, 7), context.settings.timeZone).toISOString(),
      can_attack: partner !== undefined && !refusal,
      attacked_today: hasAttackedToday,
      next_attack: partner && attackOn(dex, partner),
      my_damage: own
        .filter(({ userId }) => userId === user.id)
        .reduce((total, { damage }) => total + damage, 0),
      ...(await describeClubEffort(context, user, week)),
    };
  },

  async attackRaid({ context, user }) {
    await currentRaid(context);
    return transaction(context, (tx) => attack(tx, user));
  },
} satisfies Handlers;
