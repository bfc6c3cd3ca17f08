import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { contains } from '../../core/db/queries';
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
  const rows = await context.db
    .select({ id: users.id, partner: partners, rerolls: offerSets.rerolls })
    .from(users)
    .leftJoin(partners, eq(partners.userId, users.id))
    .leftJoin(offerSets, and(eq(offerSets.userId, users.id), eq(offerSets.season, season)))
    // One parameter, since the whole club can be more than a query may have.
    .where(sql`${users.id} = any(${`{${ids.join()}}`}::text::int[])`);
  return new Map(
    rows.map(({ id, partner, rerolls }) => [
      id,
      { rerolls: rerolls ?? REROLLS, pokebot_pokemon: partner && summarise(partner) },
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
