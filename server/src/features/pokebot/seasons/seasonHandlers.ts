import { levelAt } from '@guildhall/rules/pokebot/levels';
import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { avatarUrl, spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { lookOf } from '../partner/appearance';
import { describeOffer } from '../partner/describePartner';
import { findPartner, noPartner, requirePartner } from '../partner/findPartner';
import { type OfferSet, type Partner, partners } from '../partner/tables';
import { adopt, choosing } from './choosing';
import { currentSeason, seasonDetails } from './currentSeason';
import { listWinners } from './listWinners';
import {
  type Chooser,
  describeOffers,
  ensureOffers,
  findOffers,
  matchOffer,
  reroll,
} from './offers';

/** A step of the season update. Having this season's offers means having decided on a new partner. */
function updating<Result>(
  context: Context,
  userId: number,
  step: (tx: Context, chooser: Chooser, offers: OfferSet | undefined) => Promise<Result>,
): Promise<Result> {
  return choosing(context, userId, async (tx, chooser, partner) => {
    if (!partner) throw noPartner();
    if (partner.season >= chooser.season) {
      throw conflict('no_update_needed', 'Your partner is already set for this season.');
    }
    return step(tx, chooser, await findOffers(tx, chooser));
  });
}

function describeSeasonPartner(partner: Partner): Schemas['SeasonPartner'] {
  const look = lookOf(partner);
  return {
    pokemon_name: speciesByDex(partner.dex).name,
    nick_name: partner.nickname,
    gender: partner.gender,
    nature: partner.nature,
    level: levelAt(partner.experience),
    is_shiny: partner.shiny,
    pokemon_avatar: avatarUrl(look, partner.avatarId),
    sprite_front_default: spriteUrl({ ...look, shiny: false }),
    sprite_front_shiny_default: spriteUrl({ ...look, shiny: true }),
  };
}

export const seasonHandlers = {
  async getSeasonInfo({ context, user }) {
    const season = await currentSeason(context);
    const [partner, offers, { name, endsOn }] = await Promise.all([
      findPartner(context, user.id),
      findOffers(context, { userId: user.id, season }),
      seasonDetails(context, season),
    ]);
    const userSeason = partner?.season ?? season;
    return {
      current_season: season,
      user_season: userSeason,
      needs_update: userSeason < season,
      rerolls: offers?.rerolls ?? REROLLS,
      season_name: name,
      season_ends_on: endsOn,
    };
  },

  async getSeasonChoice({ context, user }) {
    const partner = await requirePartner(context, user.id);
    const season = await currentSeason(context);
    const needsUpdate = partner.season < season;
    const set = await findOffers(context, { userId: user.id, season });
    const offers = needsUpdate && set ? set.offers : [];
    return {
      needs_season_update: needsUpdate,
      current_season: season,
      current_pokemon: describeSeasonPartner(partner),
      new_options: offers.map(describeOffer),
      has_decided_new: offers.length > 0,
      rerolls: set?.rerolls ?? REROLLS,
    };
  },

  keepPartner({ context, user }) {
    return updating(context, user.id, async (tx, { season }, offers) => {
      if (offers) {
        throw conflict('decided_new', 'You asked for new options, so choose one of those.');
      }
      await tx.db.update(partners).set({ season }).where(eq(partners.userId, user.id));
      return { success: true };
    });
  },

  decideOnNewPartner({ context, user }) {
    return updating(context, user.id, async (tx, chooser) =>
      describeOffers(await ensureOffers(tx, chooser)),
    );
  },

  rerollSeasonOffers({ context, user }) {
    return updating(context, user.id, async (tx, _chooser, offers) => {
      if (!offers) throw conflict('no_offers', 'Ask for new options before you reroll them.');
      return describeOffers(await reroll(tx, offers));
    });
  },

  selectSeasonPartner({ context, user, body }) {
    return updating(context, user.id, async (tx, chooser, offers) => {
      await adopt(tx, chooser, matchOffer(offers, body));
      return { success: true };
    });
  },

  async listSeasonWinners({ context }) {
    return { seasons: await listWinners(context) };
  },
} satisfies Handlers;
