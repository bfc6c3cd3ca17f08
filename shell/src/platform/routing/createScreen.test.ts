import {
  createStore,
  LOAD_TIMEOUT_MS,
  type Registry,
  type RegistryRemote,
} from '@guildhall/sdk/contract';
import { createTestHost, failure, pending, type TestHostOptions } from '@guildhall/sdk/testing';
import { describe, expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { pokebot, sampleRemote, zephyr } from '../../samples/sampleRemotes';
import { createLoader } from '../remotes/createLoader';
import { createGuard } from './createGuard';
import { createScreen } from './createScreen';

isolateBrowser();

interface Options extends TestHostOptions {
  remotes?: RegistryRemote[];
  /** By `name version`. */
  broken?: Record<string, () => Promise<never>>;
}

const lifecycle = async () => {};
const parcel = { bootstrap: lifecycle, mount: lifecycle, unmount: lifecycle };
const missing = () => Promise.reject(new Error('404'));
const season = (answer: object) => ({ 'GET /pokebot/season/info': answer });
const shellRoutes = [{ path: '/place', title: 'Place', access: 'user' as const, guarded: true }];
const zephyr2 = { ...sampleRemote(zephyr.manifest, 'v2'), fallback: zephyr };

function visit(path: string, { remotes = [zephyr, pokebot], broken = {}, ...rest }: Options = {}) {
  const host = createTestHost({ path, api: season({ needs_update: false }), ...rest });
  const registry = { ...createStore<Registry>({ remotes }), refresh: async () => {} };
  const reports: string[] = [];
  const loader = createLoader(
    async ({ manifest, version }) => broken[`${manifest.name} ${version}`]?.() ?? parcel,
    ({ release, stage }) => reports.push(`${release.version} ${stage}`),
  );
  const { club } = host;
  const session = { ...host.session, ...createStore(host.session.get()) };
  const routing = { shellRoutes, session, club, registry, loader };
  const history = { ...host.location, force: host.navigator.replace };
  const screen = createScreen(history, routing, createGuard(routing, host));
  async function shown(): Promise<string> {
    await vi.advanceTimersByTimeAsync(2 * LOAD_TIMEOUT_MS);
    const { view, location } = screen.get();
    const address = location.pathname + location.search;
    return view.kind === 'remote' ? `${view.release.version} ${address}` : view.kind;
  }
  return { shown, screen, registry, session, reports, go: host.navigator.push };
}

describe('access', () => {
  test.each<[string, string, Options, string]>([
    ['a visitor', '/zephyr/events', { user: null }, 'v1 /zephyr/events'],
    ['a visitor', '/zephyr', { user: null }, 'loginRequired'],
    ['a visitor', '/admin', { user: null }, 'accessDenied'],
    ['a board member', '/admin/releases', { user: { isBoard: true } }, 'accessDenied'],
    ['a member', '/zephyr/manage', { capabilities: ['board'] }, 'accessDenied'],
    ['the board of a core-only club', '/zephyr/manage', { user: { isBoard: true } }, 'notFound'],
    ['a member', '/zephyr/seatplanner', {}, 'placeholder'],
    ['a member', '/Zephyr/Events/Ab?Q=1', {}, 'v1 /zephyr/events/Ab?Q=1'],
    ['a visitor', '/ADMIN', { user: null }, 'accessDenied'],
    ['a member', '/place', {}, 'placeholder'],
    ['a visitor', '/events/7?a=1', { user: null }, 'v1 /zephyr/events/7?a=1'],
    ['a club without Zephyr', '/events/7', { remotes: [] }, 'notFound'],
    ['a member', '/zephyr/nothing', {}, 'notFound'],
  ])('%s at %s', async (_who, path, options, expected) => {
    expect(await visit(path, options).shown()).toBe(expected);
  });
});

test('the path of an app that the club lacks shows the placeholder, until it is claimed', async () => {
  const { shown, registry } = visit('/zephyr/events', { remotes: [] });
  expect(await shown()).toBe('notFound');
  registry.set({ remotes: [], unclaimed: ['/zephyr'] });
  expect(await shown()).toBe('placeholder');
  registry.set({ remotes: [zephyr] });
  expect(await shown()).toBe('v1 /zephyr/events');
});

test("a removed admin's page closes, also if the registry hears of it first", async () => {
  const routes = [{ path: '/admin', title: 'Admin', access: 'admin' as const, page: 'Panel' }];
  const admin = sampleRemote({ name: 'admin', basePath: '/admin', contract: '1.1', routes });
  const options = { remotes: [admin], user: { isAdmin: true } };
  const { shown, registry, session } = visit('/admin', options);
  expect(await shown()).toBe('v1 /admin');
  registry.set({ remotes: [] });
  session.set(createTestHost().session.get());
  expect(await shown()).toBe('accessDenied');
});

test('a remote takes the place of the placeholder', async () => {
  const routes = [{ path: '/place', title: 'Place', access: 'user' as const, page: 'Board' }];
  const place = sampleRemote({ name: 'place', basePath: '/place', contract: '1.1', routes });
  expect(await visit('/place', { remotes: [place] }).shown()).toBe('v1 /place');
});

describe('the guard', () => {
  const user = { pokemonName: null };
  const due = season({ needs_update: true });

  test.each<[string, Options, string]>([
    ['no partner', { user }, 'v1 /pokebot/choose?redirect=/zephyr%3Fa%3D1'],
    ['a new season', { api: due }, 'v1 /pokebot/season?redirect=/zephyr%3Fa%3D1'],
    ['a failing season check', { api: season(failure(500, 'Down.')) }, 'v1 /zephyr?a=1'],
    ['a hanging season check', { api: season(pending) }, 'v1 /zephyr?a=1'],
    ['no Pokebot', { user, remotes: [zephyr] }, 'v1 /zephyr?a=1'],
    ['a broken Pokebot', { user, broken: { 'pokebot v1': missing } }, 'v1 /zephyr?a=1'],
    ['a hanging Pokebot', { api: due, broken: { 'pokebot v1': pending } }, 'v1 /zephyr?a=1'],
  ])('with %s', async (_case, options, expected) => {
    expect(await visit('/zephyr?a=1', options).shown()).toBe(expected);
  });

  test.each([
    [true, { accepted: false }, 'v1 /quiz/rules?redirect=/place'],
    [true, { accepted: true }, 'placeholder'],
    [true, failure(500, 'Down.'), 'placeholder'],
    [false, { accepted: false }, 'placeholder'],
  ])("any remote's step, on the shell's pages: %s, %j", async (shell, answer, expected) => {
    const page = { title: 'Rules', access: 'user' as const, page: 'Rules', guard: ['rules'] };
    const quiz: RegistryRemote = {
      ...sampleRemote({
        name: 'quiz',
        basePath: '/quiz',
        contract: '1.1',
        routes: [{ ...page, path: '/quiz/rules' }],
        guardPages: { rules: '/quiz/rules' },
      }),
      guardSteps: { rules: { call: '/quiz/me', field: 'accepted', when: 'unset', shell } },
    };
    const options = { remotes: [quiz], api: { 'GET /quiz/me': answer } };
    expect(await visit('/place', options).shown()).toBe(expected);
  });

  test('a route may leave the season step out', async () => {
    expect(await visit('/pokebot', { api: due }).shown()).toBe('v1 /pokebot');
  });
});

describe('releases', () => {
  test.each([
    ['fails', missing],
    ['hangs', pending],
  ])('one that %s yields to the previous one, and is not tried again', async (_how, fault) => {
    const { shown, go, reports } = visit('/zephyr', {
      remotes: [zephyr2],
      broken: { 'zephyr v2': fault },
    });
    expect(await shown()).toBe('v1 /zephyr');
    go('/zephyr/events');
    expect(await shown()).toBe('v1 /zephyr/events');
    expect(reports).toEqual(['v2 load']);
  });

  test('a crash yields to the previous release, a second one stops, and Retry starts over', async () => {
    const { shown, screen, reports } = visit('/zephyr', { remotes: [zephyr2] });
    expect(await shown()).toBe('v2 /zephyr');
    screen.crash(new Error('boom'));
    expect(await shown()).toBe('v1 /zephyr');
    screen.crash(new Error('boom'));
    expect(await shown()).toBe('failure');
    screen.retry();
    expect(await shown()).toBe('v2 /zephyr');
    expect(reports).toEqual(['v2 crash', 'v1 crash']);
  });

  test('none is blamed for a failure offline', async () => {
    vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
    const { shown, reports } = visit('/zephyr', { broken: { 'zephyr v1': missing } });
    expect(await shown()).toBe('failure');
    expect(reports).toEqual([]);
  });

  test('a new one is taken at the next page, not under the open one', async () => {
    const { shown, go, registry } = visit('/zephyr');
    await shown();
    registry.set({ remotes: [zephyr2] });
    go('/zephyr?tab=2');
    expect(await shown()).toBe('v1 /zephyr?tab=2');
    go('/zephyr/events');
    expect(await shown()).toBe('v2 /zephyr/events');
  });

  test('a slow page does not replace the one that the user went to meanwhile', async () => {
    const { shown, go } = visit('/pokebot', { broken: { 'pokebot v1': pending } });
    go('/zephyr/events');
    expect(await shown()).toBe('v1 /zephyr/events');
  });
});
