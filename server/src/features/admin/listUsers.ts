import { USERS_PER_PAGE } from '@guildhall/rules/admin/admin';
import { holdsTokens } from '@guildhall/rules/common/access';
import { REROLLS } from '@guildhall/rules/pokebot/partner';
import { and, count, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { contains, onlyRow } from '../../core/db/queries';
import { choosePage } from '../../core/http/paging';
import { users } from '../../platform/accounts/tables';
import { toUser } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Call, Schemas } from '../../platform/plugin/handlers';
import { allSpecies } from '../pokebot/data/species';
import { describePartner } from '../pokebot/partner/describePartner';
import { offerSets, type Partner, partners } from '../pokebot/partner/tables';
import { currentSeason } from '../pokebot/seasons/currentSeason';
import { tokenBalances } from '../zephyr/tokens/balances';

function matches(search: string): SQL | undefined {
  const text = search.toLowerCase();
  if (!text) return undefined;
  const species = allSpecies().filter(({ name }) => name.toLowerCase().includes(text));
  return or(
    contains(users.username, search),
    contains(users.nickname, search),
    contains(users.discordId, search),
    contains(partners.nickname, search),
    inArray(
      partners.dex,
      species.map(({ dex }) => dex),
    ),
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

async function readUsers(
  context: Context,
  filter: SQL | undefined,
  offset?: number,
): Promise<Schemas['AdminUser'][]> {
  const season = await currentSeason(context);
  const everyMatch = context.db
    .select({ user: users, partner: partners, rerolls: offerSets.rerolls })
    .from(users)
    .leftJoin(partners, eq(partners.userId, users.id))
    .leftJoin(offerSets, and(eq(offerSets.userId, users.id), eq(offerSets.season, season)))
    .where(filter)
    .orderBy(sql`lower(${users.username})`, users.id);
  const rows = await (offset === undefined
    ? everyMatch
    : everyMatch.limit(USERS_PER_PAGE).offset(offset));

  const holders = rows.filter(({ user }) => holdsTokens(toUser(context, user)));
  const holderIds = holders.map(({ user }) => user.id);
  const tokens = await tokenBalances(context, holderIds);
  return rows.map(({ user, partner, rerolls }) => ({
    id: user.id,
    username: user.username,
    nickname: user.nickname,
    discord_id: user.discordId,
    is_board: user.isBoard,
    is_captain: user.isCaptain,
    is_mod: user.isMod,
    is_member: user.isMember,
    equipment_tokens: tokens.get(user.id) ?? 0,
    rerolls: rerolls ?? REROLLS,
    pokebot_pokemon: partner && summarise(partner),
  }));
}

export async function listUsers(
  context: Context,
  query: Call<'listUsers'>['query'],
): Promise<Schemas['AdminUserList']> {
  const filter = matches(query.search ?? '');
  if (query.page === undefined) return { users: await readUsers(context, filter) };

  const counted = await context.db
    .select({ total: count(), matching: filter ? count(sql`nullif(${filter}, false)`) : count() })
    .from(users)
    .leftJoin(partners, eq(partners.userId, users.id));
  const counts = onlyRow(counted);
  const { offset, ...position } = choosePage(query.page, counts.matching, USERS_PER_PAGE);
  return { users: await readUsers(context, filter, offset), paging: { ...position, ...counts } };
}
