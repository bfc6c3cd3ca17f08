import { expect, test } from 'vitest';
import { sampleUser } from '../testing';
import {
  manifestProblems,
  matchRoute,
  preloadedCalls,
  type RegistryRemote,
  type RouteManifest,
  type Visit,
} from '.';

test('a fixed segment beats a parameter, and a trailing slash changes nothing', () => {
  const routes = [{ path: '/' }, { path: '/a/:id' }, { path: '/a/new' }];
  expect(matchRoute(routes, '/a/new/')?.route.path).toBe('/a/new');
  expect(matchRoute(routes, '/a/7')?.params).toEqual({ id: '7' });
  expect(matchRoute(routes, '/')?.route.path).toBe('/');
  expect(matchRoute(routes, '/a/7/more')).toBeUndefined();
});

const offersStep: RegistryRemote = {
  name: 'quiz',
  version: '1',
  manifest: {
    name: 'quiz',
    basePath: '/quiz',
    contract: '1.1',
    routes: [],
    guardPages: { rules: '/quiz' },
  },
  guardSteps: { rules: { call: '/quiz/me', field: 'due', when: 'set', shell: false } },
  baseUrl: '/',
  container: 'quiz',
  entry: { path: 'entry.js' },
  assets: [],
  preload: {},
};

test('preloaded calls are filled in, and left out where the page would not make them', () => {
  const route: RouteManifest = {
    path: '/a/:id',
    title: 'A',
    access: 'visitor',
    guard: ['rules', 'unknown'],
    preload: [
      '/a/{id}?from={monday+2}&back={monday-14}',
      '/day?date={date}&since={today-14}',
      { path: '/mine', access: 'user' },
      { path: '/extra', capability: 'extra' },
    ],
  };
  const calls = (visit: Partial<Visit>) =>
    preloadedCalls(
      { route, params: { id: '7' } },
      {
        roles: null,
        capabilities: [],
        today: '2027-01-10',
        query: new URLSearchParams(),
        remotes: [offersStep],
        ...visit,
      },
    );

  expect(calls({ query: new URLSearchParams('date="><b>') })).toEqual([
    '/a/7?from=2027-01-06&back=2026-12-21',
  ]);
  expect(
    calls({ roles: sampleUser(), capabilities: ['extra'], query: new URLSearchParams('date=x') }),
  ).toEqual([
    '/a/7?from=2027-01-06&back=2026-12-21',
    '/day?date=x&since=2026-12-27',
    '/mine',
    '/extra',
    '/quiz/me',
  ]);
});

test('a manifest is held to its base path, and its menus to its routes', () => {
  const route = { title: 'Page', access: 'user' } as const;
  expect(
    manifestProblems({
      name: 'quiz',
      basePath: '/user',
      contract: '1.0',
      routes: ['/user', '/user', '/users'].map((path) => ({ ...route, path })),
      userMenu: [{ label: 'Scores', path: '/user/scores' }],
      ownSlots: { 'quiz.side': { fills: 'many' }, 'home.top': { fills: 'one' } },
    }),
  ).toEqual([
    'The base path /user belongs to the shell.',
    'The route /user is listed twice.',
    'The route /users is outside the base path /user.',
    '/user/scores is linked to, but is not one of the routes.',
    'The name of the slot home.top must start with "quiz.".',
  ]);
});
