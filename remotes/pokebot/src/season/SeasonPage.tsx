import { describeError } from '@guildhall/sdk';
import { Loaded, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { api } from '../api/api';
import { useHasBeen } from '../news/useNews';
import { ContinueOnward } from '../partner/ContinueOnward';
import { KeepOrChange } from './KeepOrChange';
import { SeasonOffers } from './SeasonOffers';

export function SeasonPage(): ReactNode {
  const { search } = useLocation();
  const query = api.useQuery('get', '/pokebot/season/choose', {}, { gcTime: 0 });
  const season = query.data?.current_season;
  const sawFirstStep = useHasBeen(query.data?.has_decided_new === false);

  if (/no pokemon/i.test(describeError(query.error))) {
    return <Navigate to={{ pathname: '/pokebot/choose', search }} replace />;
  }

  function step(choice: NonNullable<typeof query.data>): ReactNode {
    if (!choice.needs_season_update) return <ContinueOnward />;
    if (!choice.has_decided_new) return <KeepOrChange partner={choice.current_pokemon} />;
    return (
      <SeasonOffers offers={choice.new_options} rerolls={choice.rerolls} isNews={sawFirstStep} />
    );
  }

  return (
    <Page width="medium">
      <PageHeader
        eyebrow="Pokebot"
        title={season ? `Season ${season} Update` : 'Season Update'}
        subtitle="The leaderboard is wiped clean, and everyone starts afresh. Who is coming with you?"
      />
      <Loaded query={query} title="Failed to fetch season data" height="26rem">
        {step}
      </Loaded>
    </Page>
  );
}
