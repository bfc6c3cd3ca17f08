import { counted } from '@guildhall/rules/common/counted';
import { useClub, useToday } from '@guildhall/sdk';
import { EmptyState, Loaded, Page, Pagination, Stack, Timeline } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import { AuditFilters, type Filters, isFiltered, NO_FILTERS } from './AuditFilters';
import { AuditRow } from './AuditRow';
import logbook from './logbook.svg';
import { useAuditLog } from './useAuditLog';

export function AuditPage(): ReactNode {
  const { timeZone } = useClub();
  const today = useToday();
  const [filters, setFilters] = useState(NO_FILTERS);
  const [page, setPage] = useState(1);
  const { query, rangeError } = useAuditLog(filters, page);

  function filter(next: Filters): void {
    setFilters(next);
    setPage(1);
  }

  function show(log: Schemas['AuditPage']): ReactNode {
    if (log.matching === 0) {
      return isFiltered(filters) ? (
        <EmptyState illustration="search" title="Nothing matches these filters" />
      ) : (
        <EmptyState title="Nothing has been recorded yet" />
      );
    }
    return (
      <Stack as="section" aria-label="Entries" gap={6}>
        <Timeline items={log.entries} at={({ at }) => at} timeZone={timeZone} today={today}>
          {(entry) => <AuditRow entry={entry} areas={log.areas} />}
        </Timeline>
        <Pagination page={log.page} pages={log.pages} onChange={setPage} />
      </Stack>
    );
  }

  return (
    <Page>
      <AdminHeader
        title="Audit Log"
        subtitle="What moderators, the board and admins did, newest first."
        art={logbook}
        tone="info"
      />
      <AuditFilters
        filters={filters}
        areas={query.data?.areas}
        rangeError={rangeError}
        onChange={filter}
      >
        {query.data && counted(query.data.matching, 'entry', 'entries')}
      </AuditFilters>
      <Loaded query={query} title="Failed to load the audit log" height={[140, 140, 140]}>
        {show}
      </Loaded>
    </Page>
  );
}
