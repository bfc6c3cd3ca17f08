import { useCapability, useToast } from '@guildhall/sdk';
import { keepPreviousData, type UseQueryResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';

const NOT_RANKED_TOAST_MS = 3000;

interface Rankings {
  query: UseQueryResult<Schemas['Leaderboard'], unknown>;
  showPage(page: number): void;
  findMe(): void;
  isFinding: boolean;
  /** Counts the searches that found the user. Their row comes into view when it changes. */
  timesFound: number;
}

function listsUser(board?: Schemas['Leaderboard']): boolean {
  return Boolean(board?.leaderboard.some((entry) => entry.owned));
}

export function useRankings(): Rankings {
  const toast = useToast();
  const hasPages = useCapability('pokebot-partner');
  const [{ page, timesFound }, setView] = useState({ page: 1, timesFound: 0 });
  const query = api.useQuery(
    'get',
    '/pokebot/leaderboard',
    { params: { query: page > 1 ? { page } : {} } },
    { placeholderData: keepPreviousData },
  );

  const search = useMutation({
    async mutationFn() {
      if (listsUser(query.data) || !hasPages) return query.data;
      return bodyOf(api.client.GET('/pokebot/leaderboard', { params: { query: { find: 'me' } } }));
    },
    onSuccess(board) {
      if (listsUser(board)) setView({ page: board?.page ?? 1, timesFound: timesFound + 1 });
      else toast.info("You don't have a Pokébot on the leaderboard yet!", NOT_RANKED_TOAST_MS);
    },
    onError: (error) => toast.failure(error),
  });

  return {
    query,
    timesFound,
    showPage: (next) => setView({ page: next, timesFound: 0 }),
    findMe: () => search.mutate(),
    isFinding: search.isPending,
  };
}
