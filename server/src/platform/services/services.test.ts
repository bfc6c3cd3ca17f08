import { decodeJwt } from 'jose';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../core/clock';
import type { TestClub } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import type { TestResponse } from '../../testing/TestClient';
import { issueReleaseToken } from '../releases/publisher';
import { services } from './index';
import { json, startService } from './testing/startService';

async function asPolls(
  club: TestClub,
): Promise<(path: string, body: object) => Promise<TestResponse>> {
  const token = await issueReleaseToken(club.context, 'polls');
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return (path, body) =>
    club
      .visitor()
      .fetch(`/v1/remotes${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

describe("with its remote's token, a service", () => {
  it('raises topics of its own only', async () => {
    const club = await startClub();
    const post = await asPolls(club);
    const heard: string[] = [];
    club.context.live.subscribe({ onChange: (topic) => heard.push(topic), onInterruption() {} });

    expect((await post('/zephyr/topics', { topic: 'votes' })).status).toBe(403);
    expect((await post('/polls/topics', { topic: 'a\ndata: inbox' })).status).toBe(400);
    expect((await post('/polls/topics', { topic: 'votes' })).status).toBe(200);
    await expect.poll(() => heard).toEqual(['services/polls/votes']);
  });

  it('notifies members once per key, and links to this site only', async () => {
    const club = await startClub();
    const post = await asPolls(club);
    const [member, other] = [await club.signIn('member'), await club.signIn('member')];
    const to = [member.user.id];
    const notice = { to, title: 'Results are in', message: 'Pizza won.', url: '/polls', key: '1' };

    expect((await post('/polls/notifications', notice)).body).toEqual({ isNew: true });
    expect((await post('/polls/notifications', notice)).body).toEqual({ isNew: false });
    for (const url of [
      'https://elsewhere.example',
      '//elsewhere.example',
      '/\\elsewhere.example',
    ]) {
      expect((await post('/polls/notifications', { ...notice, url })).status).toBe(400);
    }
    await post('/polls/notifications', { to: 'everyone', title: 'New poll', message: 'Vote!' });
    const byMember = await member.post('/remotes/polls/notifications', notice);
    expect(byMember.status).toBe(403);

    const titles = async (client: typeof member) =>
      Object((await client.get('/user/data')).body).inbox.map((each: typeof notice) => each.title);
    expect((await titles(member)).sort()).toEqual(['New poll', 'Results are in']);
    expect(await titles(other)).toEqual(['New poll']);
  });
});

describe("a person's data in a service", () => {
  it('is part of their export, which says so when a part is missing', async () => {
    const club = await startClub();
    const [polls, empty, down] = [
      await startService(club, 'polls'),
      await startService(club, 'empty'),
      await startService(club, 'down'),
    ];
    polls.answer = json({ votes: ['pizza'] });
    empty.answer = json({}, 404);
    down.stop();
    const member = await club.signIn('member');

    expect(Object((await member.get('/user/data')).body).services).toEqual({
      polls: { votes: ['pizza'] },
      empty: null,
      down: { missing: expect.stringContaining('The down service is not answering') },
    });
    const [asked] = polls.received;
    expect(asked).toMatchObject({ method: 'GET', url: `/api/guildhall/users/${member.user.id}` });
    expect(decodeJwt(String(asked?.headers.authorization).slice('Bearer '.length))).toMatchObject({
      sub: String(member.user.id),
      scope: 'personal-data',
    });
  });

  it('is deleted with their account, however long the service is down', async () => {
    const club = await startClub();
    const service = await startService(club, 'polls');
    const client = await club.signIn('member');
    const { user } = client;
    service.answer = json({}, 500);
    expect((await client.delete('/user/data', { username: user.username })).status).toBe(200);
    async function nextDay(): Promise<number> {
      club.clock.advance(DAY);
      await club.runWorker();
      return service.received.length;
    }

    for (let day = 0; day < 9; day++) await nextDay();
    const refused = service.received.length;
    service.answer = (response) => response.writeHead(204).end();
    expect([await nextDay(), await nextDay()]).toEqual([refused + 1, refused + 1]);
    const url = `/api/guildhall/users/${user.id}`;
    expect(service.received.at(-1)).toMatchObject({ method: 'DELETE', url });
  });
});

it('the doctor names a service that does not answer', async () => {
  const club = await startClub();
  await startService(club, 'polls');
  (await startService(club, 'quiz')).stop();
  expect(await services.examine?.(club.context)).toMatchObject([
    { level: 'ok' },
    { level: 'warning', message: expect.stringContaining('The quiz service does not answer') },
  ]);
});
