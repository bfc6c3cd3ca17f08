import { readFileSync } from 'node:fs';
import { nameKey } from '@guildhall/rules/pokebot/pokemonNames';
import { POKEMON_TYPES, type PokemonType } from '@guildhall/rules/pokebot/pokemonTypes';
import { packagePath } from '../../../core/packagePath';
import type { Nature, Species, TypeChart, Words } from './shapes';

/** Reads a table from scripts/extract-pokebot-data.ts on first use, and keeps it as `arrange` leaves it. */
function extracted<Table, Arranged>(
  name: string,
  arrange: (table: Table) => Arranged,
): () => Arranged {
  let arranged: Arranged | undefined;
  return () => {
    arranged ??= arrange(
      JSON.parse(readFileSync(packagePath(`server/dist/data/${name}.json`), 'utf8')),
    );
    return arranged;
  };
}

const table = extracted('species', (list: Species[]) => ({
  list,
  byKey: new Map(list.map((species) => [nameKey(species.name), species])),
  names: list.map(({ name, dex }) => ({ name, index: dex })),
}));

export function allSpecies(): Species[] {
  return table().list;
}

export function speciesNames(): { name: string; index: number }[] {
  return table().names;
}

export function speciesByDex(dex: number): Species {
  const species = table().list[dex - 1];
  if (!species) throw new Error(`There is no species #${dex}.`);
  return species;
}

export function findSpecies(name: string): Species | undefined {
  return table().byKey.get(nameKey(name));
}

const typeChart = extracted('types', (chart: TypeChart) => chart);

/** What an attack of this type does to that species: from 0 to 4 times the usual. */
export function typeMultiplier(attack: PokemonType, { type1, type2 }: Species): number {
  const against = (target: PokemonType): number =>
    typeChart()[POKEMON_TYPES.indexOf(attack)]?.[POKEMON_TYPES.indexOf(target)] ?? 1;
  return against(type1) * (type2 ? against(type2) : 1);
}

export const allNatures = extracted('natures', (natures: Nature[]) => natures);

export const words = extracted('words', ({ allowed, answers }: Words) => ({
  allowed: new Set(allowed),
  answers,
}));
