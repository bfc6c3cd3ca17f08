import { expect, test } from 'vitest';
import { registered, startPlatform } from './testing/startPlatform';

test('reports are counted, leave the release live, and keep it from being a fallback', async () => {
  const { club, team } = await startPlatform();
  await team.ship('zephyr', 'good');
  await team.ship('zephyr', 'bad');
  const report = (version: string, kind: string, message: string) =>
    club.visitor().post('/releases/failures', { remote: 'zephyr', version, kind, message });
  await report('bad', 'crash', 'first');
  await report('bad', 'crash', 'second');
  await report('good', 'timeout', 'a slow train');
  expect((await report('unknown', 'crash', '')).status).toBe(404);

  const zephyr = await team.remote('zephyr');
  expect(zephyr).toMatchObject({ name: 'zephyr', live: 'bad', rollbackTo: 'good' });
  expect(zephyr.releases[0]?.failures).toMatchObject([
    { kind: 'crash', count: 2, message: 'second' },
  ]);

  await team.ship('zephyr', 'attempted-fix');
  expect((await registered(club, 'zephyr'))?.fallback?.version).toBe('good');
});
