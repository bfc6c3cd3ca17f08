import { once } from 'node:events';
import { get, type ServerResponse } from 'node:http';
import { createRemoteJWKSet, decodeJwt, jwtVerify } from 'jose';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../core/clock';
import { startClub } from '../../testing/startClub';
import { users } from '../accounts/tables';
import { connectService, disconnectService } from './connections';
import { json, startService } from './testing/startService';

async function start() {
  const club = await startClub();
  return { club, service: await startService(club, 'polls'), member: await club.signIn('member') };
}

describe('a call to a service', () => {
  it('arrives with its method, query, bytes and type, and with nothing of ours', async () => {
    const { service, member } = await start();
    service.answer = json({ id: 7 }, 201);
    const bytes = Buffer.from([0, 255, 123]);
    const answer = await member.fetch('/v1/services/polls/a%20b/c%2Fd?x=1&x=%2E%2E', {
      method: 'PUT',
      body: bytes,
      headers: {
        'content-type': 'image/png',
        'x-csrf-token': await member.csrfToken(),
        authorization: 'Bearer forged',
        referer: 'https://club.example/?code=secret',
      },
    });

    expect(answer).toMatchObject({ status: 201, body: { id: 7 } });
    const url = '/api/a%20b/c%2Fd?x=1&x=%2E%2E';
    const headers = { 'content-type': 'image/png' };
    expect(service.received).toMatchObject([{ method: 'PUT', url, headers, body: bytes }]);
    expect(JSON.stringify(service.received[0]?.headers)).not.toMatch(/cookie|csrf|forged|secret/);
  });

  it('names a signed-in caller in a token that the published keys verify', async () => {
    const { club, service } = await start();
    const board = await club.signIn('board');
    await board.post('/user/profile', { name: 'Hidden Name', nickname: 'Chair' });
    await board.on(await club.addInstance({ publicUrl: club.url })).get('/services/polls');
    await club.visitor().get('/services/polls/', { authorization: 'Bearer forged' });

    const [signed, anonymous] = service.received.map(({ headers }) => headers.authorization);
    const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', club.url));
    const expected = { issuer: club.url, audience: 'polls', currentDate: club.clock.now() };
    const { payload } = await jwtVerify(String(signed).slice('Bearer '.length), keys, expected);
    expect(payload).toMatchObject({ sub: String(board.user.id), name: 'Chair' });
    expect(payload.roles).toEqual(['guild', 'member', 'captain', 'moderator', 'board']);
    expect(Number(payload.exp) * 1000 - club.clock.now().getTime()).toBe(3 * MINUTE);
    expect(anonymous).toBeUndefined();
    expect(String((await board.fetch('/.well-known/jwks.json')).bytes)).not.toContain('"d"');
  });

  it('names a caller by their username if their stored nickname cannot be seen', async () => {
    const { club, service, member } = await start();
    await club.context.db.update(users).set({ nickname: '\u3164\u3164\u3164' });
    await member.get('/services/polls');
    const token = String(service.received[0]?.headers.authorization).slice('Bearer '.length);
    expect(decodeJwt(token).name).toBe(member.user.username);
  });

  it('needs the CSRF token to write, and renews a lapsed session first', async () => {
    const { club, service, member } = await start();
    const bare = await member.fetch('/v1/services/polls/votes', { method: 'POST' });
    expect(bare).toMatchObject({ status: 403, body: { code: 'csrf' } });
    club.clock.advance(DAY);
    expect((await member.fetch('/v1/services/polls/votes')).status).toBe(401);
    expect(service.received).toEqual([]);

    expect((await member.post('/services/polls/votes')).status).toBe(200);
    expect(service.received[0]?.headers.authorization).toMatch(/^Bearer /);
  });

  it("never leaves the service's path, nor reaches the calls that are the club's", async () => {
    const { club, service } = await start();
    async function statusOf(rest: string): Promise<number> {
      // `fetch` would tidy these paths before it sent them.
      const [response] = await once(
        get(club.url, { path: `/v1/services/polls/${rest}` }),
        'response',
      );
      return response.resume().statusCode;
    }
    for (const rest of [
      '../x',
      '%2e%2E/x',
      'a/..%2f..%2fx',
      '%252e%252e/x',
      '..\\x',
      '..;/x',
      '..#',
    ]) {
      expect(await statusOf(rest), rest).toBe(400);
    }
    for (const rest of ['guildhall/users/1', '/./GuildHall/users/1', '%67uildhall%2Fusers/1']) {
      expect(await statusOf(rest), rest).toBe(404);
    }
    expect(service.received).toEqual([]);
  });

  it('is refused past the stated sizes, in either direction', async () => {
    const { service, member } = await start();
    const mega = 1024 * 1024;
    expect((await member.post('/services/polls/x', 'x'.repeat(2 * mega - 2))).status).toBe(200);
    expect((await member.post('/services/polls/x', 'x'.repeat(2 * mega))).status).toBe(413);
    service.answer = json('x'.repeat(5 * mega - 2));
    expect((await member.get('/services/polls/x')).status).toBe(200);
    service.answer = json('x'.repeat(5 * mega));
    const { status, body } = await member.get('/services/polls/x');
    expect([status, Object(body).error]).toEqual([502, expect.stringContaining('limit of 5 MB')]);
  });
});

describe("a service's answer", () => {
  it.each(['text/html', 'image/svg+xml', 'text/javascript', 'text/plain, text/html', 'text/css'])(
    'of type %s is a download, and sets no cookie or policy',
    async (type) => {
      const { service, member } = await start();
      const headers = {
        'content-type': type,
        'content-disposition': 'inline; filename="a"',
        'set-cookie': 'guildhall_preview=theirs; Path=/',
        'clear-site-data': '"cookies"',
        'content-security-policy': 'default-src *',
        'cache-control': 'public, max-age=999',
      };
      service.answer = (response) => response.writeHead(200, headers).end('<script></script>');
      const answer = Object.fromEntries((await member.get('/services/polls/page')).headers);
      expect(answer).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': 'attachment; filename="a"',
        'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, no-store',
      });
      expect(Object.keys(answer).join()).not.toMatch(/set-cookie|clear-site-data/);
    },
  );

  it('is a 502 of ours when it is a redirect, a broken page, cut short or absent', async () => {
    const { service, member } = await start();
    const failure = (code: string) => ({ status: 502, body: { code, error: expect.any(String) } });
    service.answer = (response) => response.writeHead(302, { location: '/elsewhere' }).end();
    expect(await member.get('/services/polls/x')).toMatchObject(failure('service_failed'));
    expect(service.received).toHaveLength(1);
    service.answer = (response) => response.writeHead(503).end('<h1>Bad gateway</h1>');
    expect(await member.get('/services/polls/x')).toMatchObject(failure('service_failed'));
    service.answer = (response) => response.write('{', () => response.destroy());
    expect(await member.get('/services/polls/x')).toMatchObject(failure('service_down'));
    service.stop();
    expect(await member.get('/services/polls/x')).toMatchObject(failure('service_down'));
  });
});

describe('a write with an Idempotency-Key', () => {
  const key = { 'idempotency-key': 'once' };

  it('reaches the service once, through a double tap on two instances and a lost answer', async () => {
    const { club, service, member } = await start();
    const elsewhere = member.on(await club.addInstance());
    const held: ServerResponse[] = [];
    service.answer = (response) => held.push(response);
    const taps = [member, elsewhere].map((tab) => tab.post('/services/polls/votes', { a: 1 }, key));
    await expect.poll(() => held.length).toBe(1);
    held[0]?.writeHead(201, { 'content-type': 'application/json' }).end('{"id":1}');

    const answers = await Promise.all(taps);
    answers.push(await member.post('/services/polls/votes', { a: 1 }, key));
    expect(answers).toMatchObject(Array(3).fill({ status: 201, body: { id: 1 } }));
    expect(service.received).toHaveLength(1);
    const other = await member.post('/services/polls/votes', { a: 2 }, key);
    expect(other).toMatchObject({ status: 409, body: { code: 'key_reused' } });
  });

  it('is sent again, with its key, after a refusal or a silence, and for someone else', async () => {
    const { club, service, member } = await start();
    const vote = async (voter = member) => (await voter.post('/services/polls/v', {}, key)).status;
    service.answer = json({ error: 'Not yet.', code: 'closed' }, 409);
    expect(await vote()).toBe(409);
    service.answer = (response) => response.destroy();
    expect(await vote()).toBe(502);
    service.answer = (response) => response.writeHead(204).end();
    expect([await vote(), await vote(), await vote(await club.signIn('member'))]).toEqual([
      204, 204, 204,
    ]);
    expect(service.received).toMatchObject(Array(4).fill({ headers: key }));
  });
});

describe('the operator', () => {
  it('is told what is wrong with an address', async () => {
    const { context, url } = await startClub();
    await expect(connectService(context, 'polls localhost:4000')).rejects.toThrow('looks like');
    await expect(connectService(context, 'polls http://a:b@localhost:1')).rejects.toThrow(
      'password',
    );
    await expect(connectService(context, `polls ${url}/v1`)).rejects.toThrow("club's own address");
  });

  it('disconnects a service', async () => {
    const { club, member } = await start();
    await disconnectService(club.context, 'polls');
    const answer = await member.get('/services/polls/votes');
    expect(answer).toMatchObject({ status: 404, body: { code: 'unknown_service' } });
    await expect(disconnectService(club.context, 'polls')).rejects.toThrow('has no service');
  });
});
