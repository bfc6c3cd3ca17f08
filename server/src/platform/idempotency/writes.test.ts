import { expect, it } from 'vitest';
import { startClub } from '../../testing/startClub';

const keyed = (key: string) => ({ 'idempotency-key': key });

it('answers a repeat of any write with its first answer, and does nothing more', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const save = (bio: string, key: string) => member.post('/user/profile', { bio }, keyed(key));

  const [first, twin] = await Promise.all([save('First', 'a'), save('First', 'a')]);
  expect([first.status, twin.body]).toEqual([200, first.body]);
  await save('Second', 'b');
  expect((await save('First', 'a')).body).toEqual(first.body);
  expect((await member.get('/user/profile')).body).toMatchObject({ bio: 'Second' });

  expect((await save('Other', 'a')).body).toMatchObject({ code: 'key_reused' });
  expect((await save('x'.repeat(200), 'c')).status).toBe(400);
  expect((await save('A refusal leaves its key free', 'c')).status).toBe(200);
  expect((await save('Long key', 'k'.repeat(201))).status).toBe(400);
});

it('keeps both edits of different fields, and shows the saved value for the same field', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const save = (body: object) => member.post('/user/profile', body);

  await save({ bio: 'From the phone', expected: { bio: '' } });
  await save({ nickname: 'Laptop', expected: { nickname: null } });
  expect(await save({ bio: 'Mine', name: 'Zoë', expected: { bio: '', name: '' } })).toMatchObject({
    status: 409,
    body: { code: 'edit_conflict', conflicts: { bio: 'From the phone' } },
  });
  expect((await member.get('/user/profile')).body).toMatchObject({
    bio: 'From the phone',
    nickname: 'Laptop',
    name: '',
  });

  expect((await save({ bio: 'From the phone', expected: { bio: '' } })).status).toBe(200);
  expect((await save({ bio: 'A bare call' })).status).toBe(200);
});

it('lets exactly one of several simultaneous editors of a field through', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  const answers = await Promise.all(
    ['a', 'b', 'c', 'd', 'e'].map((bio) =>
      member.post('/user/profile', { bio, expected: { bio: '' } }, keyed(bio)),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
});

it('names the field that it refuses', async () => {
  const club = await startClub();
  const member = await club.signIn('member');
  expect((await member.post('/user/profile', { bio: 'x'.repeat(1001) })).body).toEqual({
    error: 'bio can be at most 1000 characters long.',
    code: 'invalid_request',
    field: 'bio',
  });
  expect((await member.post('/user/profile', { nickname: 'a' })).body).toMatchObject({
    field: 'nickname',
  });
});
