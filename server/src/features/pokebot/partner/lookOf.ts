import type { Look } from '../art/sprites';
import { speciesByDex } from '../data/species';
import type { Individual } from './tables';

export function lookOf({ dex, gender, shiny }: Omit<Individual, 'nature'>): Look {
  return { dex, shiny, female: gender === 'female' && speciesByDex(dex).hasFemaleSprite };
}
