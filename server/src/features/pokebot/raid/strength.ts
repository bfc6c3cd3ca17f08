import type { Day } from '@guildhall/rules/common/calendar';
import { bossHealth, matchup, raidDamage } from '@guildhall/rules/pokebot/raid';
import { speciesByDex, typeMultiplier } from '../data/dex';
import { type Fighter, statsOf } from '../partner/progress';

// How hard partners hit, and so how much a boss must take. The season's simulation runs on this too.

/** Until there is a raid to go by: the share of a day's players who attack. */
const USUAL_TURNOUT = 0.9;
/** Someone who has just chosen a partner has no last week to go by. */
const NEWCOMER_DAYS = 4;
/** What a day of play adds to a partner by the middle of a raid. */
const GROWTH_XP_A_DAY = 70;

export interface Raider {
  partner: Fighter;
  isNewcomer: boolean;
  /** The days of the last seven on which they played anything. */
  playedOn: Day[];
  /** Those on which they attacked. */
  attackedOn: Day[];
}

export function attackOn(
  bossDex: number,
  partner: Fighter,
): { damage: number; effectiveness: number } {
  const { type1, type2 } = speciesByDex(partner.dex);
  const types = type2 ? [type1, type2] : [type1];
  const effectiveness = matchup(types.map((type) => typeMultiplier(type, speciesByDex(bossDex))));
  return { damage: raidDamage(statsOf(partner), effectiveness), effectiveness };
}

/** How many of a day's players attacked, over the days on which there was a boss to attack. */
function turnout(raiders: Raider[], bossStoodOn: Day[]): number {
  const countDays = (days: Day[]): number => days.filter((day) => bossStoodOn.includes(day)).length;
  const played = countDays(raiders.flatMap(({ playedOn }) => playedOn));
  const attacked = countDays(raiders.flatMap(({ attackedOn }) => attackedOn));
  return attacked > 0 ? attacked / played : USUAL_TURNOUT;
}

/** A little less than these players would do to this boss, if they came as often as last week. */
export function sizeBoss(
  boss: { dex: number; days: number },
  lastWeek: { raiders: Raider[]; bossStoodOn: Day[] },
): number {
  let inAWeek = 0;
  for (const { partner, isNewcomer, playedOn } of lastWeek.raiders) {
    const days = Math.max(playedOn.length, isNewcomer ? NEWCOMER_DAYS : 0);
    const grown = { ...partner, experience: partner.experience + days * GROWTH_XP_A_DAY };
    inAWeek += days * attackOn(boss.dex, grown).damage;
  }
  return bossHealth((inAWeek * turnout(lastWeek.raiders, lastWeek.bossStoodOn) * boss.days) / 7);
}
