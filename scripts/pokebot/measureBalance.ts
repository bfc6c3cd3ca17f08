import { levelAt } from '@guildhall/rules/pokebot/levels';
import { attackOn } from '../../server/src/features/pokebot/raid/strength';
import { seededRandom } from '../../server/src/testing/seededRandom';
import { type Member, simulateSeason } from './simulateSeason';

/** Mew, which few types hit for more or less. */
const ANY_BOSS = 151;

export interface Balance {
  raidsWon: number;
  /** Of all raids, those won on Saturday or Sunday. */
  raidsWonNarrowly: number;
  /** For regulars who took the offer that evolves first: the median, and nine in ten of them. */
  daysToEvolve: number;
  daysToEvolveAtMost: number;
  /** Of regulars who took any offer, those who evolved within five weeks, and within the season. */
  evolvedSoonWithAnyOffer: number;
  evolvedWithAnyOffer: number;
  regularsLevel: number;
  /** How much more a regular's partner does at the end than it would untrained. */
  trainingGain: number;
  /** Of the XP of a regular who goes to events. */
  eventShare: number;
  /** Of the top three places, those held by the half of the club that goes to events. */
  medalsForEventGoers: number;
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length / items.length;
}

/** Plays seasons with the seeds 1, 2, 3 and so on, and sums them up. */
export function measureBalance(size: number, seasonCount: number): Balance {
  const seasons = Array.from({ length: seasonCount }, (_, seed) =>
    simulateSeason(seededRandom(seed + 1), size),
  );
  const raids = seasons.flatMap(({ wonOn }) => wonOn);
  const regulars = seasons.flatMap(({ members }) => members.filter(({ habit }) => habit.isRegular));
  const medallists = seasons.flatMap(({ members }) =>
    members.toSorted((a, b) => b.partner.experience - a.partner.experience).slice(0, 3),
  );
  const dayOfEvolving = (member: Member): number => member.evolvedOnDay ?? Number.POSITIVE_INFINITY;
  const eager = regulars.filter(({ wantsToEvolve }) => wantsToEvolve).map(dayOfEvolving);
  const indifferent = regulars.filter(({ wantsToEvolve }) => !wantsToEvolve).map(dayOfEvolving);
  const median = (members: Member[], value: (member: Member) => number): number =>
    quantile(members.map(value), 0.5);

  return {
    raidsWon: shareOf(raids, (day) => day !== null),
    raidsWonNarrowly: shareOf(raids, (day) => day !== null && day >= 6),
    daysToEvolve: quantile(eager, 0.5),
    daysToEvolveAtMost: quantile(eager, 0.9),
    evolvedSoonWithAnyOffer: shareOf(indifferent, (day) => day <= 35),
    evolvedWithAnyOffer: shareOf(indifferent, Number.isFinite),
    regularsLevel: median(regulars, ({ partner }) => levelAt(partner.experience)),
    trainingGain: median(regulars, ({ partner }) => {
      const untrained = attackOn(ANY_BOSS, { ...partner, improvements: {} });
      return attackOn(ANY_BOSS, partner).damage / untrained.damage - 1;
    }),
    eventShare: median(
      regulars.filter(({ goesToEvents }) => goesToEvents),
      ({ eventXp, partner }) => eventXp / partner.experience,
    ),
    medalsForEventGoers: shareOf(medallists, ({ goesToEvents }) => goesToEvents),
  };
}
