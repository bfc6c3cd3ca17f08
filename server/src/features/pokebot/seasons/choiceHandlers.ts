import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { conflict } from '../../../core/http/failure';
import type { Handlers } from '../../../platform/plugin/handlers';
import { describeOffer } from '../partner/describePartner';
import { adopt, choosing } from './choosing';
import { currentSeason } from './currentSeason';
import { describeOffers, ensureOffers, findOffers, matchOffer, reroll } from './offers';

function alreadyChosen(): Error {
  return conflict('partner_chosen', 'You already have a partner. You can change next season.');
}

export const choiceHandlers = {
  getPartnerOffers({ context, user }) {
    return choosing(context, user.id, async (tx, chooser, partner) => {
      if (partner) return { redirect: '/pokebot' };
      const { offers } = await ensureOffers(tx, chooser);
      return { pokebot_options: offers.map(describeOffer) };
    });
  },

  choosePartner({ context, user, body }) {
    return choosing(context, user.id, async (tx, chooser, partner) => {
      if (partner) throw alreadyChosen();
      await adopt(tx, chooser, matchOffer(await findOffers(tx, chooser), body));
      return { success: true };
    });
  },

  async getRerolls({ context, user }) {
    const season = await currentSeason(context);
    const offers = await findOffers(context, { userId: user.id, season });
    return { rerolls: offers?.rerolls ?? REROLLS };
  },

  rerollPartnerOffers({ context, user }) {
    return choosing(context, user.id, async (tx, chooser, partner) => {
      if (partner) throw alreadyChosen();
      return describeOffers(await reroll(tx, await ensureOffers(tx, chooser)));
    });
  },
} satisfies Handlers;
