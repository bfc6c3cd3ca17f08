import { expect, test } from '../../support/test';
import { addEvent } from '../../zephyr/support/arrange';
import { proxyCoreApi } from './proxyCoreApi';

test('the core-only proxy strips additions, and names each one sent to it', async ({ club }) => {
  await addEvent(await club.signIn('moderator'), { capacity: 8 });
  const trespasses: string[] = [];
  const proxy = proxyCoreApi(club.url, trespasses);

  const [event] = (await proxy.inject('/v1/zephyr/events')).json();
  expect(event.title).toBe('Kart Cup');
  expect(event).not.toHaveProperty('capacity');
  expect(trespasses).toEqual([]);

  expect((await proxy.inject('/v1/club')).statusCode).toBe(404);
  await proxy.inject({
    method: 'POST',
    url: '/v1/zephyr/events',
    headers: { 'idempotency-key': 'once' },
    body: { title: 'Duel', capacity: 2 },
  });
  expect(trespasses).toEqual([
    'GET /club',
    'Idempotency-Key in POST /zephyr/events',
    'capacity in POST /zephyr/events',
  ]);
});
