import { type Roles, refuseAccess } from '@guildhall/rules/common/access';
import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { type GuardedRoute, stepsBefore } from './guard';
import type { RouteMatch } from './matchRoute';
import type { RegistryRemote } from './registry';

export interface Visit {
  /** Null for a visitor. */
  roles: Roles | null;
  capabilities: readonly string[];
  today: Day;
  query: URLSearchParams;
  remotes: readonly RegistryRemote[];
}

const PLACEHOLDER = /\{(\w+)([+-]\d{1,3})?\}/g;

/** The calls that the shell and the page will make on this visit, as paths under `/v1`. */
export function preloadedCalls(
  { route, params }: RouteMatch<GuardedRoute>,
  visit: Visit,
): string[] {
  if (refuseAccess(route.access, visit.roles)) return [];

  const days = new Map([
    ['today', visit.today],
    ['monday', mondayOf(visit.today)],
  ]);
  function fill(placeholder: string, name: string, offset = '0'): string {
    const day = days.get(name);
    if (day) return addDays(day, Number(offset));
    const value = params[name] ?? visit.query.get(name);
    return value && /^[\w-]+$/.test(value) ? value : placeholder;
  }

  const calls = (route.preload ?? [])
    .map((call) => (typeof call === 'string' ? { path: call } : call))
    .filter(({ access }) => !access || !refuseAccess(access, visit.roles))
    .filter(({ capability }) => !capability || visit.capabilities.includes(capability))
    .map(({ path }) => path.replace(PLACEHOLDER, fill))
    .filter((path) => !path.includes('{'));

  const steps = visit.roles ? stepsBefore(route, visit.remotes) : [];
  return [...new Set([...calls, ...steps.flatMap(({ call }) => call ?? [])])];
}
