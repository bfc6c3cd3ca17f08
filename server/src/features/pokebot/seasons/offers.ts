import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { and, eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { findSpecies } from '../data/dex';
import { describeOffer } from '../partner/describePartner';
import { type Individual, type OfferSet, offerSets } from '../partner/tables';
import { drawOffers } from './drawOffers';

/** One user's choice of a partner, in one season. */
export interface Chooser {
  userId: number;
  season: number;
}

export async function findOffers(
  context: Context,
  { userId, season }: Chooser,
): Promise<OfferSet | undefined> {
  const [set] = await context.db
    .select()
    .from(offerSets)
    .where(and(eq(offerSets.userId, userId), eq(offerSets.season, season)));
  return set;
}

/** Offers are drawn once and stored, so reloading the page is not a free reroll. */
export async function ensureOffers(tx: Context, chooser: Chooser): Promise<OfferSet> {
  const stored = await findOffers(tx, chooser);
  if (stored) return stored;
  const set = { ...chooser, offers: drawOffers(tx.random), rerolls: REROLLS };
  await tx.db.insert(offerSets).values(set).onConflictDoUpdate({ target: offerSets.userId, set });
  return set;
}

export async function reroll(tx: Context, current: OfferSet): Promise<OfferSet> {
  if (current.rerolls === 0) throw conflict('no_rerolls', 'You have already used your reroll.');
  const set = {
    ...current,
    offers: drawOffers(tx.random, current.offers),
    rerolls: current.rerolls - 1,
  };
  await tx.db.update(offerSets).set(set).where(eq(offerSets.userId, current.userId));
  return set;
}

export function matchOffer(
  set: OfferSet | undefined,
  choice: Schemas['PartnerChoice'],
): Individual {
  const dex = findSpecies(choice.pokemon_name)?.dex;
  const offer = set?.offers.find(
    (one) =>
      one.dex === dex &&
      one.gender === choice.gender &&
      one.nature === choice.nature &&
      one.shiny === choice.shiny,
  );
  if (!offer) {
    throw conflict('not_offered', 'That Pokémon is not one of your options. Reload to see them.');
  }
  return offer;
}

export function describeOffers({ offers, rerolls }: OfferSet): Schemas['NewOffers'] {
  return { pokebot_options: offers.map(describeOffer), rerolls };
}
