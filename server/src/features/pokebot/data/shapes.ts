import type { StatKey } from '@guildhall/rules/pokebot/partner';
import type { PokemonType } from '@guildhall/rules/pokebot/pokemonTypes';

/** The last species that has an animated sprite. */
export const LAST_DEX = 649;

export type Stats = Record<StatKey, number>;

export interface Species {
  dex: number;
  name: string;
  generation: number;
  type1: PokemonType;
  type2: PokemonType | null;
  /** Metres. */
  height: number;
  /** Kilograms. */
  weight: number;
  /** 1 until it has evolved. */
  stage: number;
  isLegendary: boolean;
  /** Null for a genderless species. */
  femaleShare: number | null;
  hasFemaleSprite: boolean;
  baseStats: Stats;
}

export interface Nature {
  name: string;
  raises: StatKey | null;
  lowers: StatKey | null;
}

export interface Words {
  allowed: string[];
  answers: string[];
}
