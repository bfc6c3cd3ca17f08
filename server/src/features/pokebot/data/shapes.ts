import type { StatKey, Stats } from '@guildhall/rules/pokebot/partner';
import type { PokemonType } from '@guildhall/rules/pokebot/pokemonTypes';

/** The last species that has an animated sprite. */
export const LAST_DEX = 649;

export interface Evolution {
  dex: number;
  level: number;
  onlyFor: 'male' | 'female' | null;
}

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
  evolutions: Evolution[];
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

/** Multipliers by attacking type and then target type, both in the order of `POKEMON_TYPES`. */
export type TypeChart = number[][];

export interface Words {
  allowed: string[];
  answers: string[];
}
