import { EARLY_EVOLUTION_LEVEL, OFFER_COUNT, SHINY_ODDS } from '@guildhall/rules/pokebot/partner';
import { pick, type Random } from '../../../core/random';
import { allNatures, allSpecies } from '../data/dex';
import type { Species } from '../data/shapes';
import type { Gender, Individual } from '../partner/tables';

function canBeOffered(species: Species): boolean {
  return species.stage === 1 && !species.isLegendary;
}

function evolvesEarly({ evolutions }: Species): boolean {
  return evolutions.some(({ level, onlyFor }) => level <= EARLY_EVOLUTION_LEVEL && !onlyFor);
}

function drawGender({ femaleShare }: Species, random: Random): Gender {
  if (femaleShare === null) return 'genderless';
  // Every species' share is a number of eighths.
  return random.below(8) < femaleShare * 8 ? 'female' : 'male';
}

/** Three different species, none of them among those just turned down. The first two evolve early. */
export function drawOffers(random: Random, turnedDown: Individual[] = []): Individual[] {
  const offers: Individual[] = [];
  while (offers.length < OFFER_COUNT) {
    const taken = [...turnedDown, ...offers].map(({ dex }) => dex);
    const candidates = allSpecies().filter((one) => canBeOffered(one) && !taken.includes(one.dex));
    const isLast = offers.length === OFFER_COUNT - 1;
    const species = pick(random, isLast ? candidates : candidates.filter(evolvesEarly));
    offers.push({
      dex: species.dex,
      gender: drawGender(species, random),
      nature: pick(random, allNatures()).name,
      shiny: random.below(SHINY_ODDS) === 0,
    });
  }
  return offers;
}
