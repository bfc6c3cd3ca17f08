import { USERS_PER_PAGE } from '@guildhall/rules/admin/admin';
import { useCapability } from '@guildhall/sdk';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';

export type UserPage = Required<Schemas['AdminUserList']>;

/** Searches and pages the whole list, for a server that does neither. */
function pageLocally(all: Schemas['AdminUser'][], search: string, wanted: number): UserPage {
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

export function useUserPage(search: string, page: number): UseQueryResult<UserPage, unknown> {
  const serverPages = useCapability('admin-tools');
  const query = serverPages ? { page, search: search || undefined } : {};
  return api.useQuery(
    'get',
    '/admin/users',
    { params: { query } },
    {
      placeholderData: keepPreviousData,
      select: ({ users, paging }) =>
        paging ? { users, paging } : pageLocally(users, search, page),
    },
  );
}
