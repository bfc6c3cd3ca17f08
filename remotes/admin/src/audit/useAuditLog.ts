import { isDay } from '@guildhall/rules/common/calendar';
import { cleanText } from '@guildhall/rules/common/text';
import { useSettled } from '@guildhall/ui';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';
import type { Filters } from './AuditFilters';

interface AuditLog {
  query: UseQueryResult<Schemas['AuditPage'], unknown>;
  rangeError?: string;
}

/** One page of the log, asked for once typing has paused and the filters make sense. */
export function useAuditLog(filters: Filters, page: number): AuditLog {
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
  return { query, rangeError };
}
