import type { Refusal } from '../common/access';
import type { Stats } from './partner';

export const ATTACK_XP = 30;
/** For each player who attacked, when the boss falls. */
export const RAID_REWARD_XP = 300;

/** A boss has this share of the damage that the club is expected to do in its time. */
const TOUGHNESS = 0.9;
/** A week of attacks by one new partner, for a club in which nobody has played yet. */
const LEAST_HP = 300;

/**
 * The better of the attacker's types against the boss. It stays between half and double, so that no
 * partner is of no use for a week and none wins alone.
 */
export function matchup(multipliers: number[]): number {
  return Math.min(2, Math.max(0.5, ...multipliers));
}

/** Every stat counts, and the better attack most. There is no roll, so a page can promise it. */
export function raidDamage(stats: Stats, effectiveness: number): number {
  const offence = 4 * Math.max(stats.attack, stats.special_attack) + 2 * stats.speed;
  const stamina = stats.max_hp + stats.defense + stats.special_defense;
  return Math.round(((offence + stamina) * effectiveness) / 2);
}

export function bossHealth(expectedDamage: number): number {
  return Math.max(LEAST_HP, Math.round(expectedDamage * TOUGHNESS));
}

export function refuseAttack(raid: {
  hp: number;
  hasAttackedToday: boolean;
}): Refusal<'raid_over' | 'already_attacked'> | null {
  if (raid.hp === 0) {
    return { code: 'raid_over', message: 'The boss has been defeated. The next comes on Monday.' };
  }
  if (raid.hasAttackedToday) {
    return { code: 'already_attacked', message: 'You have made your attack for today.' };
  }
  return null;
}
