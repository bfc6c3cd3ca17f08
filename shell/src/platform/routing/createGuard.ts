import type { Host, User } from '@guildhall/sdk';
import { type GuardedRoute, type OfferedStep, stepsBefore } from '@guildhall/sdk/contract';
import { MINUTE, SECOND, withTimeout } from '../browser/timing';
import { camelCase } from '../session/toUser';
import { findRoute, mayOpen, type Routing } from './routeTable';

const ANSWER_LIFETIME = 5 * MINUTE;
const PATIENCE = 3 * SECOND;

export interface Guard {
  /** The page that the user must visit before this route, provided that it can be shown. */
  detour(route: GuardedRoute): Promise<string | undefined>;
  /** Drops the answers that it holds, for after a step has been taken. */
  forget(): void;
}

/** Runs the steps that remotes offer. It lets the user through whenever one of them fails. */
export function createGuard(routing: Routing, api: Pick<Host, 'apiUrl' | 'fetch'>): Guard {
  const { session, registry, loader } = routing;
  const asked = new Map<string, { at: number; answer: Promise<object | undefined> }>();

  async function get(call: string): Promise<object> {
    const response = await api.fetch(new Request(api.apiUrl + call));
    if (!response.ok) throw new Error(`${call} answered ${response.status}.`);
    return Object(await response.json());
  }

  function answerTo(call: string, user: User): Promise<object | undefined> {
    const key = `${user.id} ${call}`;
    const last = asked.get(key);
    if (last && Date.now() - last.at <= ANSWER_LIFETIME) return last.answer;
    const answer = withTimeout(get(call), PATIENCE).catch((error) => void console.warn(error));
    asked.set(key, { at: Date.now(), answer });
    return answer;
  }

  async function isDue({ call, field, when = 'set' }: OfferedStep, user: User): Promise<boolean> {
    const source = call ? await answerTo(call, user) : user;
    if (!source) return false;
    return Boolean(Reflect.get(source, call ? field : camelCase(field))) === (when === 'set');
  }

  async function canShow({ remote, page }: OfferedStep, user: User): Promise<boolean> {
    const route = findRoute(routing, page);
    if (!route || !mayOpen(route, user) || !loader.isUsable(remote)) return false;
    return loader.load(remote, { module: './app', pathname: page }).then(Boolean, () => false);
  }

  return {
    async detour(route) {
      const { user } = session.get();
      // Someone who is suspended could not take a step, and must still reach what they may cancel.
      if (!user || user.suspension) return undefined;
      // All are asked at once, so that slow answers do not add up.
      const steps = stepsBefore(route, registry.get().remotes);
      for (const { step, due } of steps.map((step) => ({ step, due: isDue(step, user) }))) {
        if ((await due) && (await canShow(step, user))) return step.page;
      }
      return undefined;
    },
    forget: () => asked.clear(),
  };
}
