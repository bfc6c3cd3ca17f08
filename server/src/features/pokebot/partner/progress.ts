import {
  levelAt,
  START_LEVEL,
  trainingPointsAt,
  xpForLevel,
} from '@guildhall/rules/pokebot/levels';
import type { StatKey, Stats } from '@guildhall/rules/pokebot/partner';
import { allNatures, speciesByDex } from '../data/dex';
import type { Evolution } from '../data/shapes';
import type { Individual, Partner } from './tables';

/** Where every partner stands when it is first chosen, and when a season starts. */
export const STARTING_PROGRESS = {
  experience: xpForLevel(START_LEVEL),
  seenLevel: START_LEVEL,
  pointsSpent: 0,
  improvements: {},
  wins: 0,
  guesses: 0,
  losses: 0,
};

/** All that a partner's stats follow from. */
export type Fighter = Pick<Partner, 'dex' | 'nature' | 'experience' | 'improvements'>;

export function trainingPointsOf(partner: Partner): number {
  return trainingPointsAt(levelAt(partner.experience)) - partner.pointsSpent;
}

/** Grows with level from the species' base stat, bent a tenth by nature, plus training. */
function statOf(partner: Fighter, key: StatKey): number {
  const level = levelAt(partner.experience);
  const grown = Math.floor((2 * speciesByDex(partner.dex).baseStats[key] * level) / 100);
  const trained = partner.improvements[key] ?? 0;
  if (key === 'max_hp') return grown + level + 10 + trained;

  const nature = allNatures().find(({ name }) => name === partner.nature);
  const tenths = 10 + Number(nature?.raises === key) - Number(nature?.lowers === key);
  return Math.floor(((grown + 5) * tenths) / 10) + trained;
}

export function statsOf(partner: Fighter): Stats {
  return {
    max_hp: statOf(partner, 'max_hp'),
    attack: statOf(partner, 'attack'),
    defense: statOf(partner, 'defense'),
    special_attack: statOf(partner, 'special_attack'),
    special_defense: statOf(partner, 'special_defense'),
    speed: statOf(partner, 'speed'),
  };
}

/** The branches of its line that are open to its sex. */
export function evolutionsOf({ dex, gender }: Pick<Individual, 'dex' | 'gender'>): Evolution[] {
  return speciesByDex(dex).evolutions.filter(({ onlyFor }) => !onlyFor || onlyFor === gender);
}
