import { isDay } from '@guildhall/rules/calendar';
import { counted } from '@guildhall/rules/counted';
import { cleanText } from '@guildhall/rules/text';
import {
  Button,
  Cluster,
  EmptyState,
  LoadFailure,
  Page,
  PageHeader,
  Pagination,
  Skeleton,
  useSettled,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { AuditDays } from './AuditDays';
import { AuditFilters, type Filters, NO_FILTERS } from './AuditFilters';

export function AuditPage(): ReactNode {
  const [filters, setFilters] = useState(NO_FILTERS);
  const [page, setPage] = useState(1);
  const search = useSettled(cleanText(filters.search)) || undefined;
  const actor = useSettled(cleanText(filters.actor)) || undefined;
  // A date field reports years such as 0002 while one is being typed.
  const from = isDay(filters.from) ? filters.from : undefined;
  const to = isDay(filters.to) ? filters.to : undefined;
  const rangeError = from && to && to < from ? 'This is before the first day.' : undefined;
  const area = filters.area || undefined;
  const query = api.useQuery(
    'get',
    '/admin/audit',
    { params: { query: { page, search, actor, area, from, to } } },
    { placeholderData: keepPreviousData, enabled: !rangeError },
  );
  const { data } = query;
  const isFiltered = Object.values(filters).some(Boolean);

  function filter(next: Filters): void {
    setFilters(next);
    setPage(1);
  }

  function turnTo(next: number): void {
    setPage(next);
    window.scrollTo({ top: 0 });
  }

  return (
    <Page>
      <PageHeader
        title="Audit Log"
        subtitle="What moderators, the board and admins did, newest first."
      />
      <AuditFilters filters={filters} rangeError={rangeError} onChange={filter} />
      <Cluster justify="space-between">
        <p role="status">{data && counted(data.matching, 'entry', 'entries')}</p>
        <Button variant="ghost" size="sm" icon={<X />} onClick={() => filter(NO_FILTERS)}>
          Clear Filters
        </Button>
      </Cluster>
      {query.isLoading && <Skeleton shape="card" height={420} />}
      {query.isError && !data && <LoadFailure title="Failed to load the audit log" query={query} />}
      {data && <AuditDays entries={data.entries} />}
      {data?.matching === 0 && (
        <EmptyState
          illustration={isFiltered ? 'search' : 'empty'}
          title={isFiltered ? 'Nothing matches these filters' : 'Nothing has been recorded yet'}
        />
      )}
      {data && <Pagination page={data.page} pages={data.pages} onChange={turnTo} />}
    </Page>
  );
}
