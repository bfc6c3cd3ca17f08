import { OFFER_COUNT, SHINY_ODDS } from '@guildhall/rules/pokebot/partner';
import { pick, type Random } from '../../../core/random';
import { allNatures } from '../data/natures';
import type { Species } from '../data/shapes';
import { allSpecies } from '../data/species';
import type { Gender, Individual } from './tables';

export function canBePartner(species: Species): boolean {
  return species.stage === 1 && !species.isLegendary;
}

function drawGender({ femaleShare }: Species, random: Random): Gender {
  if (femaleShare === null) return 'genderless';
  // Every species' share is a number of eighths.
  return random.below(8) < femaleShare * 8 ? 'female' : 'male';
}

/** Three different species, none of them among those just turned down. */
export function drawOffers(random: Random, turnedDown: Individual[] = []): Individual[] {
  const offers: Individual[] = [];
  while (offers.length < OFFER_COUNT) {
    const taken = [...turnedDown, ...offers].map(({ dex }) => dex);
    const candidates = allSpecies().filter((one) => canBePartner(one) && !taken.includes(one.dex));
    const species = pick(random, candidates);
    offers.push({
      dex: species.dex,
      gender: drawGender(species, random),
      nature: pick(random, allNatures()).name,
      shiny: random.below(SHINY_ODDS) === 0,
    });
  }
  return offers;
}
