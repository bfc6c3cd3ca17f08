import { expect, test } from 'vitest';
import { DAY, fromNow } from '../../core/clock';
import { fakeBuild } from './testing/fakeBuild';
import { registered, startPlatform } from './testing/startPlatform';

test('a preview link runs a release in the browser that opens it, until it exits', async () => {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'v1'));
  const { path } = Object((await team.call('/zephyr/previews', { version: 'v1' })).body);
  const tester = club.visitor();
  expect((await tester.fetch(path)).headers.get('location')).toBe('/zephyr');

  const previewed = await registered(tester.on(await club.addInstance()), 'zephyr');
  expect(previewed?.version).toBe('v1');
  expect((await registered(club, 'zephyr'))?.version).toBe('bundled');

  await tester.fetch(String(previewed?.preview?.exitUrl));
  expect((await registered(tester, 'zephyr'))?.version).toBe('bundled');
});

test('a link that was edited or has expired runs nothing, and a misfit gets no link', async () => {
  const { club, team } = await startPlatform();
  await team.ship('zephyr', 'misfit', { manifest: { contract: '2.0' } });
  expect((await team.call('/zephyr/previews', { version: 'misfit' })).status).toBe(409);

  await team.publish('zephyr', fakeBuild('zephyr', 'v1'));
  const { path } = Object((await team.call('/zephyr/previews', { version: 'v1' })).body);
  const tester = club.visitor();
  expect((await tester.fetch(`${path}x`)).body).toMatchObject({ code: 'invalid_preview' });
  await tester.fetch(path);
  club.clock.set(fromNow(club.context, DAY));
  expect((await registered(tester, 'zephyr'))?.version).toBe('bundled');
  expect((await tester.fetch(path)).status).toBe(400);
});

test('a browser that previewed a release does not keep it after a rollback', async () => {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'v1'));
  const tester = club.visitor();
  await tester.fetch(Object((await team.call('/zephyr/previews', { version: 'v1' })).body).path);
  await team.call('/zephyr/promote', { version: 'v1' });
  await team.call('/zephyr/rollback');
  expect((await registered(tester, 'zephyr'))?.version).toBe('bundled');
});
