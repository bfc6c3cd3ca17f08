import { nameKey } from '@guildhall/rules/pokebot/pokemonNames';
import { extracted } from './extracted';
import type { Species } from './shapes';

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
