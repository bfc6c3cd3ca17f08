import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../core/clock';
import { startClub } from '../../testing/startClub';
import { TestClient } from '../../testing/TestClient';

describe('a session', () => {
  test('needs a refresh after half an hour', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    club.clock.advance(30 * MINUTE);
    expect((await member.fetch('/v1/user')).body).toHaveProperty('code', 'signed_out');
    await member.post('/auth/refresh');
    expect((await member.fetch('/v1/user')).status).toBe(200);
  });

  test('lasts thirty days from its last refresh', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    for (const _month of [1, 2]) {
      club.clock.advance(29 * DAY);
      expect((await member.post('/auth/refresh')).status).toBe(200);
    }
    club.clock.advance(30 * DAY);
    const { status, body } = await member.post('/auth/refresh');
    expect([status, body]).toMatchObject([401, { error: 'Invalid refresh token' }]);
  });

  test('survives two tabs refreshing at once, on different instances', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    const otherTab = new TestClient((await club.addInstance()).url, await member.jar.clone());
    club.clock.advance(DAY);

    await Promise.all([member.post('/auth/refresh'), otherTab.post('/auth/refresh')]);
    expect((await member.fetch('/v1/user')).status).toBe(200);
    expect((await otherTab.fetch('/v1/user')).status).toBe(200);
  });

  test('that is opened while an earlier one is refused outlasts that answer', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    club.clock.advance(31 * DAY);
    const slowTab = new TestClient(club.url, await member.jar.clone());
    const refusal = await slowTab.post('/auth/refresh');
    expect(refusal.status).toBe(401);

    await member.logIn(member.account.id);
    for (const line of refusal.headers.getSetCookie()) member.jar.setCookieSync(line, club.url);
    expect((await member.fetch('/v1/user')).status).toBe(200);
    expect((await member.post('/auth/refresh')).status).toBe(200);
  });

  test.each(['a logout', 'another sign-in'])(
    'is not brought back by a renewal whose answer arrives after %s',
    async (meanwhile) => {
      const club = await startClub();
      const [member, next] = [await club.signIn('member'), await club.signIn('board')];
      const slowTab = new TestClient(club.url, await member.jar.clone());
      const renewal = await slowTab.post('/auth/refresh');
      expect(renewal.status).toBe(200);

      if (meanwhile === 'a logout') await member.post('/auth/logout');
      else await member.logIn(next.account.id);
      for (const line of renewal.headers.getSetCookie()) member.jar.setCookieSync(line, club.url);
      expect((await member.fetch('/v1/user')).status).toBe(401);
      expect((await member.post('/auth/refresh')).status).toBe(401);
    },
  );

  test('is revoked by logout, even for a copy of its cookies, and alone', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    const copy = new TestClient(club.url, await member.jar.clone());
    const otherDevice = await club.signIn(member.account);

    await member.post('/auth/logout');
    expect((await copy.get('/user')).status).toBe(401);
    expect((await otherDevice.get('/user')).status).toBe(200);
  });
});

describe('a write', () => {
  const refresh = (client: TestClient, headers: Record<string, string>) =>
    client.fetch('/v1/auth/refresh', { method: 'POST', headers });

  test("needs an unexpired CSRF token of this browser's", async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    const token = await member.csrfToken();
    const foreign = await club.visitor().csrfToken();

    expect((await refresh(member, {})).body).toHaveProperty('code', 'csrf');
    expect((await refresh(member, { 'x-csrf-token': foreign })).body).toHaveProperty(
      'code',
      'csrf',
    );
    club.clock.advance(24 * MINUTE);
    await member.get('/auth/csrf-token');
    expect((await refresh(member, { 'x-csrf-token': token })).status).toBe(200);
    club.clock.advance(MINUTE);
    expect((await refresh(member, { 'x-csrf-token': token })).body).toHaveProperty('code', 'csrf');
  });

  test.each(['https://elsewhere.example', 'null'])('is refused from origin %s', async (origin) => {
    const club = await startClub();
    const member = await club.signIn('member');
    expect((await member.post('/auth/refresh', {}, { origin })).status).toBe(403);
    expect((await member.post('/auth/refresh', {}, { origin: club.url })).status).toBe(200);
  });
});
