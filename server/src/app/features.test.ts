import { expect, test } from 'vitest';
import { DAY } from '../core/clock';
import { operations } from '../core/http/description';
import { createLog } from '../core/log';
import { registered, startPlatform } from '../platform/releases/testing/startPlatform';
import { outcomeOf } from '../testing/outcomeOf';
import { startClub } from '../testing/startClub';
import { buildApp } from './buildApp';
import { SAMPLE_ACCOUNTS } from './demo/standIn/accounts';
import { features } from './features';

const reads = operations.filter(
  ({ id, method, parameters }) =>
    method === 'GET' && id !== 'streamChanges' && !parameters.some(({ required }) => required),
);

test.each([
  { app: 'pokebot', other: 'zephyr', topics: ['general', 'zephyr', 'events', 'reservations'] },
  { app: 'zephyr', other: 'pokebot', topics: ['general', 'pokebot'] },
])('without $app, its calls and remote are gone and the rest works', async (club) => {
  const { app, other, topics } = club;
  const { club: lesser } = await startPlatform({ without: [app], demo: true });
  const roleIds = lesser.discord.roles.map((role) => role.id);
  const admin = await lesser.signIn({ ...SAMPLE_ACCOUNTS.admin, roleIds });

  const gone = operations.filter(({ owner }) => owner === app);
  expect(gone.length).toBeGreaterThan(20);
  for (const { method, path } of gone) {
    const answer = await admin.call(method, path.replace(/\{\w+\}/g, '1'));
    expect([answer.status, outcomeOf(answer)], path).toEqual([404, 'unknown_call']);
  }
  expect(JSON.stringify(Object((await admin.get('/openapi.json')).body).paths)).not.toContain(
    `"/${app}/`,
  );
  expect(await registered(admin, app)).toBeUndefined();
  expect(await registered(admin, other)).toBeDefined();

  lesser.clock.advance(DAY);
  await lesser.runWorker();
  for (const { path } of reads.filter(({ owner }) => owner !== app)) {
    const answer = await admin.get(path);
    expect(answer.status, path).toBeLessThan(500);
    if (answer.status >= 400) expect(outcomeOf(answer), path).not.toBe('unknown_call');
  }

  const { capabilities } = Object((await admin.get('/club')).body);
  expect(capabilities).toContain(`app:${other}`);
  expect(capabilities).not.toContain(`app:${app}`);
  expect(capabilities.includes('board-tools')).toBe(app !== 'zephyr');
  const offered: { key: string }[] = Object((await admin.get('/admin/topics')).body).topics;
  expect(offered.map(({ key }) => key)).toEqual(expect.arrayContaining(topics));
  const notice = { title: 'News', message: 'Hello', topic: app };
  expect((await admin.post('/admin/users/notification', notice)).status).toBe(400);
  expect((await admin.get('/admin/users?search=team-captain&page=1')).body).toMatchObject({
    users: [{ username: 'team-captain' }],
  });

  const member = await lesser.signIn(SAMPLE_ACCOUNTS.member);
  const deletion = operations.find(({ id }) => id === 'deleteAccount');
  const confirmation = { username: member.user.username };
  expect((await member.call(`${deletion?.method}`, `${deletion?.path}`, confirmation)).status).toBe(
    200,
  );
});

test('a described call without a handler is a warning and a 501', async () => {
  const club = await startClub();
  const warnings: string[] = [];
  const app = buildApp({
    ...club.context,
    log: createLog('warn', { write: (line) => warnings.push(line) }),
    features: features.filter(({ handlers }) => !handlers?.getClub),
  });

  const answer = await app.inject('/v1/club');
  expect([answer.statusCode, answer.json().code]).toEqual([501, 'not_implemented']);
  expect(warnings.join()).toContain('No feature handles getClub');
  await app.close();
});

test('every described call has a handler', () => {
  const handled = features.flatMap(({ handlers = {} }) => Object.keys(handlers));
  expect(operations.map(({ id }) => id).sort()).toEqual(handled.sort());
});

test('two features cannot claim one topic', async () => {
  const { context } = await startClub();
  const twin = { topics: features.flatMap(({ topics = [] }) => topics) };
  expect(() => buildApp({ ...context, features: [...features, twin] })).toThrow('claim topic 1');
});
