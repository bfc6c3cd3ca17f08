import { USERS_PER_PAGE } from '@guildhall/rules/admin/admin';
import type { Schemas } from '../api/api';

export type UserPage = Required<Schemas['AdminUserList']>;

/** Searches and pages the whole list, for a server that does neither. */
export function pageLocally(all: Schemas['AdminUser'][], search: string, wanted: number): UserPage {
  const text = search.toLowerCase();
  const matches = all.filter(({ username, discord_id, pokebot_pokemon: partner }) =>
    [username, discord_id, partner?.pokemon_name, partner?.nick_name].some((field) =>
      field?.toLowerCase().includes(text),
    ),
  );
  const pages = Math.max(1, Math.ceil(matches.length / USERS_PER_PAGE));
  const page = Math.min(wanted, pages);
  return {
    users: matches.slice((page - 1) * USERS_PER_PAGE, page * USERS_PER_PAGE),
    paging: { page, pages, matching: matches.length, total: all.length },
  };
}
