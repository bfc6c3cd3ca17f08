import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../app/demo/standIn/accounts';
import { answerOf } from '../../testing/answerOf';
import type { SignedIn } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import { users } from '../accounts/tables';

function report(by: SignedIn, { user }: SignedIn, reason = 'Rude') {
  return by.post(`/user/${user.id}/reports`, { reason });
}

async function queueOf(reader: SignedIn) {
  return (await answerOf('listOpenReports', reader.get('/moderation/reports'))).cases;
}

async function nicknameOf(person: SignedIn): Promise<string> {
  return (await answerOf('getProfile', person.get('/user/profile'))).nickname;
}

describe('a report', () => {
  it('keeps the profile as it was, counts once for each reporter, and closes with a reset', async () => {
    const club = await startClub();
    const [moderator, rude] = [await club.signIn('moderator'), await club.signIn('member')];
    const member = await club.signIn('member');
    await rude.post('/user/profile', { bio: 'Rude words', nickname: 'Rudest', name: 'Kept' });
    await report(member, rude, 'First');
    await report(member, rude, 'See the bio');
    await rude.post('/user/profile', { bio: 'Kind words' });

    const texts = expect.arrayContaining([{ field: 'bio', label: 'Bio', text: 'Rude words' }]);
    expect(await queueOf(moderator)).toMatchObject([
      {
        person: { id: rude.user.id },
        reports: [{ reporter: member.user.username, reason: 'See the bio', texts }],
      },
    ]);
    expect((await moderator.get('/user/data')).body).toMatchObject({
      inbox: [{ title: 'A profile was reported' }],
    });

    const reset = { fields: ['bio', 'nickname'], reason: 'Keep it friendly' };
    await moderator.post(`/moderation/users/${rude.user.id}/reset`, reset);
    expect(await queueOf(moderator)).toEqual([]);
    const exported = (await rude.get('/user/data')).body;
    expect(exported).toMatchObject({
      account: { bio: null, nickname: null, name: 'Kept' },
      inbox: [{ message: 'A moderator reset your nickname and bio. Reason: Keep it friendly' }],
      reports_received: [{ profile: texts }],
    });
    expect(JSON.stringify(exported)).not.toMatch(/See the bio|reporter/);
  });

  it('reaches only those above its subject, and the board for an admin', async () => {
    const club = await startClub();
    const [member, admin] = [await club.signIn('member'), await club.signIn('admin')];
    const [moderator, board] = [await club.signIn('moderator'), await club.signIn('board')];
    for (const subject of [moderator, board, admin]) await report(member, subject);

    const ranksFor = async (reader: SignedIn) =>
      (await queueOf(reader)).map(({ person }) => person.rank);
    expect(await ranksFor(moderator)).toEqual([]);
    expect(await ranksFor(board)).toEqual(['moderator', 'admin']);
    expect(await ranksFor(admin)).toEqual(['moderator', 'board']);
    const own = `/moderation/users/${moderator.user.id}`;
    expect((await moderator.get(own)).body).toMatchObject({ reports: [] });
    expect((await moderator.delete(`${own}/reports`)).status).toBe(403);
  });

  it('stays open if it came after those that are dismissed, and goes with its reporter', async () => {
    const club = await startClub();
    const [moderator, subject] = [await club.signIn('moderator'), await club.signIn('member')];
    const [early, late] = [await club.signIn('member'), await club.signIn('member')];
    await report(early, subject);
    const read = (await queueOf(moderator))[0]?.reports[0]?.id;
    await report(late, subject, 'Unread');
    await moderator.delete(`/moderation/users/${subject.user.id}/reports?through=${read}`);
    expect(await queueOf(moderator)).toMatchObject([{ reports: [{ reason: 'Unread' }] }]);

    await late.delete('/user/data', { username: late.user.username });
    expect(await queueOf(moderator)).toEqual([]);
  });

  it('is refused about oneself, and past ten a day', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    expect((await report(member, member)).body).toMatchObject({ code: 'own_profile' });
    const statuses = [];
    while (statuses.length < 11) {
      statuses.push((await report(member, await club.signIn('member'))).status);
    }
    expect(statuses).toEqual([...Array(10).fill(200), 429]);
  });
});

it("a partner's nickname must be visible, can be searched for, and can be reset", async () => {
  const club = await startClub({ demo: true });
  const moderator = await club.signIn('moderator');
  const owner = await club.signIn(SAMPLE_ACCOUNTS.member);
  const rename = (nick_name: string) => owner.call('PUT', '/pokebot/nickname', { nick_name });
  for (const invisible of ['\u3164', '\u200c', '\u2800', '\u200b \u200b']) {
    expect(await rename(invisible)).toMatchObject({ status: 400, body: { field: 'nick_name' } });
  }
  const persian = 'علی\u200cرضا';
  await rename(persian);
  const search = `/moderation/users?search=${encodeURIComponent(persian)}`;
  expect((await moderator.get(search)).body).toMatchObject({ people: [{ id: owner.user.id }] });

  const reset = (field: string) =>
    moderator.post(`/moderation/users/${owner.user.id}/reset`, { fields: [field], reason: 'Rude' });
  expect(await reset('email')).toMatchObject({ status: 400, body: { field: 'fields' } });
  await reset('partner_nickname');
  expect((await moderator.get(search)).body).toMatchObject({ people: [] });
});

describe('a nickname', () => {
  it("may be one's own username, and nobody else's", async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    await club.signIn({ id: '950000000000000001', username: 'chair', roleIds: [] });
    for (const nickname of ['chair', 'CHAIR', 'Ｃｈａｉｒ', 'ch\u200dair']) {
      expect(await member.post('/user/profile', { nickname })).toMatchObject({
        status: 400,
        body: { code: 'nickname_taken', field: 'nickname' },
      });
    }
    const nickname = member.user.username.toUpperCase();
    await member.post('/user/profile', { nickname });
    await club.runWorker();
    expect(await nicknameOf(member)).toBe(nickname);
  });

  it('gives way to a username that arrives later, at a login or in a sync', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    await member.post('/user/profile', { nickname: 'Chair' });
    const chair = await club.signIn({ id: '950000000000000001', username: 'chair', roleIds: [] });
    expect(await nicknameOf(member)).toBe('');
    expect((await member.get('/user/data')).body).toMatchObject({
      inbox: [{ title: 'Please choose another nickname' }],
    });

    await member.post('/user/profile', { nickname: 'Treasurer' });
    expect(await nicknameOf(member)).toBe('Treasurer');
    chair.account.username = 'treasurer';
    await chair.post('/auth/refresh');
    expect(await nicknameOf(member)).toBe('');
  });

  it('from before the rule gives way too', async () => {
    const club = await startClub();
    const [member, board] = [await club.signIn('member'), await club.signIn('board')];
    const borrowed = { nickname: board.user.username };
    await club.context.db.update(users).set(borrowed).where(eq(users.id, member.user.id));
    await club.runWorker();
    expect(await nicknameOf(member)).toBe('');
  });
});
