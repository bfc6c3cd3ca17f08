import { describe, expect, it } from 'vitest';
import { ROLES } from '../../app/demo/standIn/accounts';
import { DAY, MINUTE } from '../../core/clock';
import { operations } from '../../core/http/description';
import { answerOf } from '../../testing/answerOf';
import type { SignedIn, TestRole } from '../../testing/launchClub';
import { outcomeOf } from '../../testing/outcomeOf';
import { startClub } from '../../testing/startClub';

const suspensionOf = ({ user }: SignedIn): string => `/moderation/users/${user.id}/suspension`;
const write = async (who: SignedIn) => (await who.post('/user/profile', { bio: 'Hello' })).status;

describe('a suspended person', () => {
  it('is refused every write but those that are marked, with the reason', async () => {
    const club = await startClub({
      apps: { place: true },
      // Stops each call just after the access check, so that none of them changes anything.
      extend(app) {
        app.addHook('preParsing', async (request, reply) => {
          if (request.headers['x-knock']) return reply.hijack().raw.writeHead(204).end();
        });
      },
    });
    const [admin, board] = [await club.signIn('admin'), await club.signIn('board')];
    await admin.post(suspensionOf(board), { reason: 'Spam', until: null });

    const passed: string[] = [];
    for (const { id, method, path } of operations.filter(({ method }) => method !== 'GET')) {
      const url = path.replace(/\{\w+\}/g, '1');
      const { status } = await board.call(method, url, undefined, { 'x-knock': '1' });
      if (status !== 403) passed.push(id);
    }
    const marked = operations.filter(({ whileSuspended }) => whileSuspended).map(({ id }) => id);
    expect(passed).toEqual(marked);
    expect(passed).toEqual(
      expect.arrayContaining(['leaveEvent', 'cancelReservation', 'deleteAccount', 'logout']),
    );

    for (const path of ['/user/profile', '/zephyr/events/join', '/services/polls/votes']) {
      expect(await board.post(path, {})).toMatchObject({
        status: 403,
        body: { code: 'suspended', reason: 'Spam', error: expect.stringContaining('Spam') },
      });
    }
  });

  it('reads why, exports it, and finds it waiting after deleting the account', async () => {
    const club = await startClub();
    const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
    const suspension = { reason: 'Insults in chat', until: '2026-11-01' };
    await moderator.post(suspensionOf(member), suspension);

    expect((await member.get('/user')).body).toMatchObject({ user: { suspension } });
    expect((await member.get('/user/data')).body).toMatchObject({
      suspension,
      inbox: [{ message: expect.stringContaining('Insults in chat') }],
      audit_entries: [{ action: 'moderation.suspend', reason: 'Insults in chat' }],
    });
    const other = await club.signIn('member');
    expect(JSON.stringify((await other.get(`/user/${member.user.id}`)).body)).not.toContain('Insu');

    const deletion = await member.delete('/user/data', { username: member.user.username });
    expect(deletion.status).toBe(200);
    const again = await club.signIn(member.account);
    expect((await again.get('/user')).body).toMatchObject({ user: { suspension } });
    expect(await write(again)).toBe(403);
  });

  it("is free at the club's midnight after the last day", async () => {
    const club = await startClub({ now: '2026-10-19T21:59:00Z' });
    const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
    await moderator.post(suspensionOf(member), { reason: 'Spam', until: '2026-10-19' });
    await club.runWorker();
    expect(await write(member)).toBe(403);
    club.clock.advance(MINUTE);
    expect(await write(member)).toBe(200);
  });

  it('is free once it is lifted, which is on their record once', async () => {
    const club = await startClub();
    const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
    await moderator.post(suspensionOf(member), { reason: 'Spam', until: null });
    club.clock.advance(20 * DAY);
    await club.runWorker();
    for (const each of [moderator, member]) await each.post('/auth/refresh');
    expect(await write(member)).toBe(403);
    const held = await moderator.get('/moderation/users?suspended=true');
    expect(held.body).toMatchObject({ total: 1, people: [{ id: member.user.id }] });

    await moderator.delete(suspensionOf(member));
    expect((await moderator.delete(suspensionOf(member))).status).toBe(200);
    expect(await write(member)).toBe(200);
    const file = moderator.get(`/moderation/users/${member.user.id}`);
    expect((await answerOf('getModerationFile', file)).record).toMatchObject([
      { summary: 'Lifted a suspension', by: moderator.user.username },
      { summary: 'Suspended until further notice', reason: 'Spam' },
    ]);
  });
});

describe('a measure', () => {
  it('only reaches down the ranks', async () => {
    const club = await startClub();
    const ranks: TestRole[] = ['captain', 'moderator', 'board', 'admin'];
    const allowed: string[] = [];
    for (const actorRank of ranks) {
      const actor = await club.signIn(actorRank);
      for (const subjectRank of ranks) {
        const subject = await club.signIn(subjectRank);
        const reset = { fields: ['bio'], reason: 'Spam' };
        const statuses = new Set([
          (await actor.post(suspensionOf(subject), { reason: 'Spam', until: null })).status,
          (await actor.delete(suspensionOf(subject))).status,
          (await actor.post(`/moderation/users/${subject.user.id}/reset`, reset)).status,
        ]);
        if (statuses.has(200)) allowed.push(`${actorRank} > ${subjectRank}`);
        expect([[200], [403]]).toContainEqual([...statuses]);
      }
    }
    expect(allowed).toEqual([
      'moderator > captain',
      'board > captain',
      'board > moderator',
      'admin > captain',
      'admin > moderator',
      'admin > board',
    ]);
  });

  it('is refused with the field that is wrong', async () => {
    const club = await startClub();
    const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
    for (const [field, body] of [
      ['reason', { reason: '  ', until: null }],
      ['reason', { reason: '\u3164', until: null }],
      ['reason', { reason: 'x'.repeat(501), until: null }],
      ['until', { reason: 'Spam', until: '2026-10-18' }],
      ['until', { reason: 'Spam', until: '2027-02-30' }],
    ] as const) {
      const answer = await moderator.post(suspensionOf(member), body);
      expect(answer).toMatchObject({ status: 400, body: { field } });
    }
    const nobody = await moderator.post('/moderation/users/999/suspension', { reason: 'Spam' });
    expect(outcomeOf(nobody)).toContain('unknown_user');
    expect(await write(member)).toBe(200);
  });
});

describe('a session renewal', () => {
  it('takes away what Discord has taken away', async () => {
    const club = await startClub();
    const moderator = await club.signIn('moderator');
    moderator.account.roleIds = [ROLES.member.id];
    expect((await moderator.get('/moderation/reports')).status).toBe(200);
    await moderator.post('/auth/refresh');
    expect((await moderator.get('/moderation/reports')).status).toBe(403);

    moderator.account.roleIds = null;
    await moderator.post('/auth/refresh');
    const { body } = await moderator.get('/user');
    expect(body).toMatchObject({ user: { in_guild: false, is_member: false } });
  });

  it.each([
    { status: 500, body: { message: 'Internal Server Error' } },
    { status: 404, body: { message: 'Unknown Guild', code: 10004 } },
    { status: 429, body: { message: 'You are being rate limited.', retry_after: 0.1 } },
  ])('keeps the roles, and asks once, when Discord answers $status', async (answer) => {
    const club = await startClub();
    const moderator = await club.signIn('moderator');
    moderator.account.roleIds = null;
    let asked = 0;
    club.discord.intercept = () => {
      asked += 1;
      return answer;
    };
    expect((await moderator.post('/auth/refresh')).status).toBe(200);
    expect((await moderator.get('/moderation/reports')).status).toBe(200);
    expect(asked).toBe(1);
  });

  it("does not let one person spend the bot's allowance", async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    let asked = 0;
    club.discord.intercept = () => void asked++;
    for (let renewals = 0; renewals < 15; renewals++) await member.post('/auth/refresh');
    expect(asked).toBe(10);
  });
});
