import { AGENDA_PAGE_SIZE } from '@guildhall/rules/zephyr/events';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { ApiError, useCapability, useLive } from '@guildhall/sdk';
import type { Retryable } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { api } from '../api/api';
import type { Agenda, ClubEvent } from '../api/types';

interface AgendaQuery extends Retryable {
  agenda: Agenda | undefined;
}

interface EventQuery extends Retryable {
  /** Null when there is no such event, and undefined until that is known. */
  event: ClubEvent | null | undefined;
}

/** What the server does, for one that has only the core API and sends every event. */
function pageOf(all: ClubEvent[], wanted: number, moment: Moment): Agenda {
  const byDate = all.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date));
  const ended = byDate.filter((event) => hasPassed(event, moment));
  const coming = byDate.filter((event) => !ended.includes(event));
  const pages = Math.max(1, Math.ceil(all.length / AGENDA_PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const events = [...coming, ...ended].slice(
    (page - 1) * AGENDA_PAGE_SIZE,
    page * AGENDA_PAGE_SIZE,
  );
  return { events, page, pages, coming: coming.length, ended: ended.length };
}

/** A page of the events that have not been confirmed, kept up to date. */
export function useAgenda(page: number, moment: Moment): AgendaQuery {
  useLive('zephyr.events', ['/zephyr/events']);
  const isPaged = useCapability('event-pages');
  const paged = api.useQuery(
    'get',
    '/zephyr/events/agenda',
    { params: { query: { page } } },
    { enabled: isPaged, placeholderData: keepPreviousData },
  );
  const list = api.useQuery('get', '/zephyr/events', {}, { enabled: !isPaged });
  if (isPaged) return { ...paged, agenda: paged.data };
  return { ...list, agenda: list.data && pageOf(list.data, page, moment) };
}

/** The core API has no call for one event, so there it is looked up in the list. */
export function useEvent(id: number, enabled = true): EventQuery {
  const canAskForOne = useCapability('event-planning');
  const list = api.useQuery('get', '/zephyr/events', {}, { enabled: enabled && !canAskForOne });
  const one = api.useQuery(
    'get',
    '/zephyr/events/{id}',
    { params: { path: { id } } },
    { enabled: enabled && canAskForOne },
  );

  if (!canAskForOne) {
    return { ...list, event: list.data && (list.data.find((event) => event.id === id) ?? null) };
  }
  const isUnknown = one.error instanceof ApiError && [400, 404].includes(one.error.status);
  return { ...one, event: isUnknown ? null : one.data };
}

/** The page of a list of events that an address asks for. */
export function pageIn(params: URLSearchParams): number {
  return Number(params.get('page')?.match(/^[1-9]\d{0,3}$/)?.[0] ?? 1);
}
