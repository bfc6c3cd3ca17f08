import { levelAt, MAX_IMPROVEMENT } from '@guildhall/rules/pokebot/levels';
import { refusePartnerNickname, type StatKey } from '@guildhall/rules/pokebot/partner';
import { and, eq, lt } from 'drizzle-orm';
import { transaction } from '../../../core/db/transaction';
import { badRequest, conflict } from '../../../core/http/failure';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { drawStatsChart } from '../art/drawStatsChart';
import { wearAvatar } from './appearance';
import { describePartner } from './describePartner';
import { describeEvolutions, evolve } from './evolution';
import { lockPartner, requirePartner } from './findPartner';
import { trainingPointsOf } from './progress';
import { partners } from './tables';

/** Spends one training point, and returns what it added to the stat. */
async function train(tx: Context, userId: number, stat: StatKey): Promise<number> {
  const partner = await lockPartner(tx, userId);
  if (trainingPointsOf(partner) < 1) {
    throw conflict('no_training_points', 'You have no training points left. Each level gives one.');
  }
  const improvement = 1 + tx.random.below(MAX_IMPROVEMENT);
  const improvements = {
    ...partner.improvements,
    [stat]: (partner.improvements[stat] ?? 0) + improvement,
  };
  await tx.db
    .update(partners)
    .set({ improvements, pointsSpent: partner.pointsSpent + 1 })
    .where(eq(partners.userId, userId));
  return improvement;
}

export const partnerHandlers = {
  trainStat({ context, user, body }) {
    return transaction(context, async (tx) => ({
      improvement: await train(tx, user.id, body.statKey),
    }));
  },

  async getEvolutions({ context, user }) {
    return { options: describeEvolutions(await requirePartner(context, user.id)) };
  },

  evolvePartner({ context, user, body }) {
    return transaction(context, async (tx) =>
      describePartner(await evolve(tx, user.id, body.species)),
    );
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
    return transaction(context, async (tx) => ({
      avatar: await wearAvatar(tx, await lockPartner(tx, user.id), body.newAvatarId),
    }));
  },

  setPartnerNickname({ context, user, body }) {
    const refusal = refusePartnerNickname(body.nick_name);
    if (refusal) throw badRequest(refusal.code, refusal.message, 'nick_name');
    return transaction(context, async (tx) => {
      await refuseOverwrite(tx, `partner ${user.id}`, body, async () => ({
        nick_name: (await requirePartner(tx, user.id)).nickname ?? '',
      }));
      await tx.db
        .update(partners)
        .set({ nickname: body.nick_name || null })
        .where(eq(partners.userId, user.id));
      return { success: true };
    });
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
