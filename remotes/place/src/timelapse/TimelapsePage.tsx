import { BackLink, EmptyState, Loaded, Page, PageHeader } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf } from '../api/api';
import { Player } from './Player';
import { countSteps } from './timelapse';

async function fetchTimelapse() {
  const [{ width, height }, timelapse] = await Promise.all([
    bodyOf(api.client.GET('/place')),
    bodyOf(api.client.GET('/place/timelapse', { parseAs: 'arrayBuffer' })),
  ]);
  return { width, height, timelapse };
}

export function TimelapsePage(): ReactNode {
  // Fetched once a visit, so that it does not change while it plays.
  const query = useQuery({
    queryKey: ['get', '/place/timelapse'],
    queryFn: fetchTimelapse,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  return (
    <Page width="medium">
      <PageHeader
        title="Time-lapse"
        back={
          <BackLink as={Link} to="/place">
            Art Place
          </BackLink>
        }
      />
      <Loaded query={query} title="Failed to load the time-lapse" height="60dvh">
        {(film) =>
          countSteps(film.timelapse) > 0 ? (
            <Player autoPlay {...film} />
          ) : (
            <EmptyState illustration="art-place" title="Nothing to replay yet">
              The time-lapse starts with the board's first pixel.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
