import { counted } from '@guildhall/rules/common/counted';
import { useLive } from '@guildhall/sdk';
import {
  EmptyState,
  Loaded,
  Page,
  PageHeader,
  Pagination,
  SearchField,
  Stack,
  useSettled,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { History, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMatch, useSearchParams } from 'react-router';
import { api } from '../api/api';
import { pageIn } from '../events/useEvents';
import { EventRows } from './EventRows';
import { EventViews } from './EventViews';

const MAX_SEARCH = 100;

/** Every event by its words, or under `/past` those that are over. */
export function SearchPage(): ReactNode {
  const isPast = useMatch('/zephyr/events/past') !== null;
  return (
    <Page width="medium">
      <PageHeader eyebrow="Zephyr" title={isPast ? 'Past Events' : 'Find an Event'} />
      <EventViews />
      <Search key={String(isPast)} when={isPast ? 'past' : undefined} />
    </Page>
  );
}

function Search({ when }: { when?: 'past' }): ReactNode {
  // The address follows the field, so that Back from an event returns to the same results.
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState(params.get('text')?.slice(0, MAX_SEARCH) ?? '');
  const page = pageIn(params);
  const text = useSettled(typed).trim() || undefined;
  useLive('zephyr.events', ['/zephyr/events/search']);
  const query = api.useQuery(
    'get',
    '/zephyr/events/search',
    { params: { query: { when, text, page } } },
    { placeholderData: keepPreviousData },
  );

  function type(next: string): void {
    setTyped(next);
    setParams(next ? { text: next } : {}, { replace: true });
  }

  return (
    <Stack>
      <SearchField label="Search events" maxLength={MAX_SEARCH} value={typed} onChange={type} />
      <p role="status">{query.data?.total ? counted(query.data.total, 'event') : '\u00a0'}</p>
      <Loaded query={query} title="Could not load the events" height="24rem">
        {(found) =>
          found.total === 0 ? (
            <NothingFound isSearch={Boolean(text)} isPast={Boolean(when)} />
          ) : (
            <>
              <EventRows events={found.events} />
              <Pagination
                page={found.page}
                pages={found.pages}
                onChange={(next) => setParams({ ...(text && { text }), page: `${next}` })}
              />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

function NothingFound({ isSearch, isPast }: { isSearch: boolean; isPast: boolean }): ReactNode {
  if (isSearch) {
    return (
      <EmptyState icon={<SearchX />} title="No events match">
        An event has to hold every word. Try fewer, or shorter ones.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<History />} title={isPast ? 'No past events yet' : 'No events yet'}>
      Events stay here after they have ended.
    </EmptyState>
  );
}
