import { useCapability } from '@guildhall/sdk';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/api';
import { pageLocally, type UserPage } from './pageLocally';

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
