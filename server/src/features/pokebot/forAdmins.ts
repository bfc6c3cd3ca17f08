import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { contains, isAmong } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { conflict } from '../../core/http/failure';
import { users } from '../../platform/accounts/tables';
import { requireUser } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';
import { allSpecies } from './data/dex';
import { describePartner } from './partner/describePartner';
import { grantXp } from './partner/grantXp';
import { offerSets, type Partner, partners } from './partner/tables';
import { currentSeason } from './seasons/currentSeason';
import { finishSeason } from './seasons/finishSeason';

export const adminHandlers: Handlers = {
  addXp(call) {
    const { userId, amount } = call.body;
    return transaction(call.context, async (tx) => {
      await requireUser(tx, userId);
      const [granted] = await grantXp(tx, [userId], amount);
      if (!granted) throw conflict('no_partner', 'This user has not chosen a Pokémon yet.');

      await audit(tx, {
        actor: call.user,
        action: 'xp.grant',
        summary: `Added ${amount} XP`,
        subjectId: userId,
        details: { amount, newTotal: granted.experience },
      });
      return { success: true };
    });
  },

  finishSeason(call) {
    return transaction(call.context, (tx) => finishSeason(tx, call.user, call.query.season));
  },
};

/** Finds users by their partner's species or nickname. */
export function matchUsers({ db }: Context, text: string): SQL {
  const dexes = allSpecies()
    .filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()))
    .map(({ dex }) => dex);
  const owners = db
    .select({ id: partners.userId })
    .from(partners)
    .where(or(contains(partners.nickname, text), inArray(partners.dex, dexes)));
  return inArray(users.id, owners);
}

export async function describeUsers(
  context: Context,
  ids: number[],
): Promise<Map<number, Partial<Schemas['AdminUser']>>> {
  const season = await currentSeason(context);
  const { db } = context;
  const owned = await db.select().from(partners).where(isAmong(partners.userId, ids));
  const offered = await db
    .select({ userId: offerSets.userId, rerolls: offerSets.rerolls })
    .from(offerSets)
    .where(and(isAmong(offerSets.userId, ids), eq(offerSets.season, season)));
  const summaries = new Map(owned.map((partner) => [partner.userId, summarise(partner)]));
  const rerolls = new Map(offered.map((offers) => [offers.userId, offers.rerolls]));
  return new Map(
    ids.map((id) => [
      id,
      { rerolls: rerolls.get(id) ?? REROLLS, pokebot_pokemon: summaries.get(id) ?? null },
    ]),
  );
}

function summarise(partner: Partner): Schemas['AdminPartner'] {
  const full = describePartner(partner);
  return {
    pokemon_name: full.pokemon_name,
    nick_name: full.nick_name,
    pokemon_avatar: full.pokemon_avatar,
    is_shiny: full.is_shiny,
    level: full.level,
    hp: full.hp,
    max_hp: full.max_hp,
    experience: partner.experience,
    attack: full.attack,
    defense: full.defense,
    wins: full.wins,
    losses: full.losses,
    training_points: full.training_points,
  };
}
