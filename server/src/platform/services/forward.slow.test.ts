import { expect, test } from 'vitest';
import { startClub } from '../../testing/startClub';
import { startService } from './testing/startService';

test('a service that hangs or trickles gives 504, and holds up nothing else', async () => {
  const club = await startClub();
  const [slow] = [await startService(club, 'slow'), await startService(club, 'quick')];
  const member = await club.signIn('member');
  slow.answer = (response, { url }) => url === '/api/trickle' && response.write('[');

  let settled = 0;
  const calls = Array.from({ length: 200 }, (_, index) =>
    member.get(`/services/slow/${index % 2 ? 'hang' : 'trickle'}`).finally(() => settled++),
  );
  await expect.poll(() => slow.received.length).toBe(200);
  expect((await member.get('/services/slow/one-too-many')).status).toBe(504);
  expect((await member.get('/services/quick/x')).status).toBe(200);
  expect((await member.post('/user/profile', { bio: 'Still here' })).status).toBe(200);
  expect([settled, slow.received.length]).toEqual([0, 200]);

  const timedOut = { status: 504, body: { code: 'service_slow' } };
  expect(await Promise.all(calls)).toMatchObject(Array(200).fill(timedOut));
});
