import { levelAt, levelProgress } from '@guildhall/rules/pokebot/levels';
import { refusePartnerNickname } from '@guildhall/rules/pokebot/partner';
import { and, eq, lt } from 'drizzle-orm';
import { enforce } from '../../../core/http/failure';
import { idempotently } from '../../../platform/idempotency/idempotently';
import type { Handlers } from '../../../platform/plugin/handlers';
import { drawStatsChart } from '../art/drawStatsChart';
import { spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/species';
import { readStreaks } from '../games/dailyGuess';
import { portraitCreditsUrl } from '../media/avatarImage';
import { wearAvatar } from './adopt';
import { choosing } from './choosing';
import { describePartner } from './describePartner';
import { findPartner, noPartner, requirePartner } from './findPartner';
import { lookOf } from './lookOf';
import { partners } from './tables';
import { train } from './train';

export const partnerHandlers = {
  async getPokebot({ context, user }) {
    const partner = await findPartner(context, user.id);
    if (!partner) return null;
    const pokemon = describePartner(partner);
    const { type1, type2 } = speciesByDex(partner.dex);
    const { earned, needed } = levelProgress(partner.experience);
    const hasLevelledUp = pokemon.level > partner.seenLevel;
    return {
      pokemon,
      pokemon_sprite: spriteUrl(lookOf(partner)),
      current_xp: earned,
      xp_next_level: needed,
      type1,
      type2,
      level_up: hasLevelledUp ? { from: partner.seenLevel, to: pokemon.level } : undefined,
      streaks: await readStreaks(context, user.fingerprint),
      avatar_credits: portraitCreditsUrl(context.settings.mediaDir, partner),
    };
  },

  trainStat(call) {
    return idempotently(call, async (tx) => ({
      improvement: await train(tx, call.user.id, call.body.statKey),
    }));
  },

  async drawStatsChart({ body }) {
    const spokes = [
      { label: 'HP', value: body.hp },
      { label: 'Attack', value: body.attack },
      { label: 'Defense', value: body.defense },
      { label: 'Speed', value: body.speed },
      { label: 'Sp. Def', value: body.special_defense },
      { label: 'Sp. Atk', value: body.special_attack },
    ];
    return drawStatsChart(spokes, body.text_color);
  },

  setAvatar({ context, user, body }) {
    return choosing(context, user.id, async (tx, _chooser, partner) => {
      if (!partner) throw noPartner();
      return { avatar: await wearAvatar(tx, partner, body.newAvatarId) };
    });
  },

  async setPartnerNickname({ context, user, body }) {
    enforce(refusePartnerNickname(body.nick_name), 400);
    await requirePartner(context, user.id);
    await context.db
      .update(partners)
      .set({ nickname: body.nick_name || null })
      .where(eq(partners.userId, user.id));
    return { success: true };
  },

  async markLevelUpSeen({ context, user, body }) {
    const partner = await requirePartner(context, user.id);
    const seenLevel = Math.min(body.level, levelAt(partner.experience));
    await context.db
      .update(partners)
      .set({ seenLevel })
      .where(and(eq(partners.userId, user.id), lt(partners.seenLevel, seenLevel)));
    return { success: true };
  },
} satisfies Handlers;
