import { expect, test } from 'vitest';
import { sampleUser } from '../testing';
import { manifestProblems, matchRoute, preloadedCalls, type RouteManifest, type Visit } from '.';

test('a fixed segment beats a parameter, and a trailing slash changes nothing', () => {
  const routes = [{ path: '/' }, { path: '/a/:id' }, { path: '/a/new' }];
  expect(matchRoute(routes, '/a/new/')?.route.path).toBe('/a/new');
  expect(matchRoute(routes, '/a/7')?.params).toEqual({ id: '7' });
  expect(matchRoute(routes, '/')?.route.path).toBe('/');
  expect(matchRoute(routes, '/a/7/more')).toBeUndefined();
});

test('preloaded calls are filled in, and left out where the page would not make them', () => {
  const route: RouteManifest = {
    path: '/a/:id',
    title: 'A',
    access: 'visitor',
    guard: ['season'],
    preload: [
      '/a/{id}?from={monday+2}',
      '/day?date={date}',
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
        ...visit,
      },
    );

  expect(calls({ query: new URLSearchParams('date="><b>') })).toEqual(['/a/7?from=2027-01-06']);
  expect(
    calls({ roles: sampleUser(), capabilities: ['extra'], query: new URLSearchParams('date=x') }),
  ).toEqual(['/a/7?from=2027-01-06', '/day?date=x', '/mine', '/extra', '/pokebot/season/info']);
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
    }),
  ).toEqual([
    'The base path /user belongs to the shell.',
    'The route /user is listed twice.',
    'The route /users is outside the base path /user.',
    '/user/scores is linked to, but is not one of the routes.',
  ]);
});
