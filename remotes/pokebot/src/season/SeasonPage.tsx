import { LoadFailure, Page, PageHeader, Skeleton } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { api } from '../api/api';
import { ContinueOnward } from '../partner/ContinueOnward';
import { KeepOrChange } from './KeepOrChange';
import { SeasonOffers } from './SeasonOffers';

export function SeasonPage(): ReactNode {
  const { search } = useLocation();
  const query = api.useQuery('get', '/pokebot/season/choose', {}, { gcTime: 0 });
  const choice = query.data;

  if (query.error?.error.toLowerCase().includes('no pokemon')) {
    return <Navigate to={{ pathname: '/pokebot/choose', search }} replace />;
  }

  function step(): ReactNode {
    if (query.isLoadingError)
      return <LoadFailure title="Failed to fetch season data" query={query} />;
    if (!choice) return <Skeleton shape="card" height="26rem" />;
    if (!choice.needs_season_update) return <ContinueOnward />;
    if (!choice.has_decided_new) return <KeepOrChange partner={choice.current_pokemon} />;
    return <SeasonOffers offers={choice.new_options} rerolls={choice.rerolls} />;
  }

  return (
    <Page width="medium">
      <PageHeader
        eyebrow="Pokebot"
        title={choice ? `Season ${choice.current_season} Update` : 'Season Update'}
        subtitle="The leaderboard is wiped clean, and everyone starts level. Who is coming with you?"
      />
      {step()}
    </Page>
  );
}
