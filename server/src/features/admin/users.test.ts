import { describe, expect, test } from 'vitest';
import type { Schemas } from '../../platform/plugin/handlers';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { givePartner } from '../pokebot/testing';
import { read, signInPlayer } from '../pokebot/testPlayers';
import { addCrowd } from './testing';

function list(admin: TestClient, query = ''): Promise<Schemas['AdminUserList']> {
  return read(admin, `/admin/users${query}`);
}

async function find(admin: TestClient, search: string): Promise<string[]> {
  const { users } = await list(admin, `?${new URLSearchParams({ search, page: '1' })}`);
  return users.map(({ username }) => username);
}

describe('the user list', () => {
  test('describes roles, tokens, rerolls and the partner', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const captain = await club.signIn('captain');
    await givePartner(club.context, captain.user, { shiny: true });
    const newcomer = await club.signIn('newcomer');
    await newcomer.get('/pokebot/choose');
    await newcomer.post('/pokebot/reroll');

    const { users } = await list(admin);
    expect(users.find(({ id }) => id === captain.user.id)).toMatchObject({
      username: captain.account.username,
      discord_id: captain.account.id,
      is_captain: true,
      is_board: false,
      equipment_tokens: 5,
      rerolls: 1,
      pokebot_pokemon: { pokemon_name: 'Buizel', is_shiny: true, level: 5, experience: 125 },
    });
    expect(users.find(({ id }) => id === newcomer.user.id)).toMatchObject({
      is_member: false,
      equipment_tokens: 0,
      rerolls: 0,
      pokebot_pokemon: null,
    });
  });

  test('holds all 10,000 users unless a page is asked for', async () => {
    const club = await startClub();
    const admin = await club.signIn({ ...(await club.signIn('admin')).account, username: 'Zed' });
    await addCrowd(club.context, 9999);

    const everyone = await list(admin);
    expect(Object.keys(everyone)).toEqual(['users']);
    expect(everyone.users).toHaveLength(10_000);

    const second = await list(admin, '?page=2');
    expect(second.paging).toEqual({ page: 2, pages: 834, matching: 10_000, total: 10_000 });
    expect(second.users).toEqual(everyone.users.slice(12, 24));

    const pastTheEnd = await list(admin, '?page=9&search=crowd-0000');
    expect(pastTheEnd.paging).toEqual({ page: 1, pages: 1, matching: 9, total: 10_000 });
    expect(everyone.users.at(-1)?.username).toBe('Zed');
  });

  test('is searched by names, Discord id and partner, in any case', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const player = await signInPlayer(club);
    await player.post('/user/profile', { nickname: 'Zoë' });
    const { username, id } = player.account;

    for (const text of [username.toUpperCase(), ' zoe\u0308 ', 'ZOË', id, 'buiz']) {
      expect(await find(admin, text), text).toEqual([username]);
    }
    expect(await find(admin, 'pikachu')).toEqual([]);
    expect(await find(admin, ' ')).toHaveLength(2);
  });

  test('takes %, _, a backslash and a quote as the characters they are', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    for (const [index, username] of ['a_b', 'axb', '100%', 'a\\b', "o'b"].entries()) {
      await club.signIn({ id: `96000000000000000${index}`, username, roleIds: [] });
    }

    expect(await find(admin, 'a_b')).toEqual(['a_b']);
    expect(await find(admin, '%')).toEqual(['100%']);
    expect(await find(admin, 'a%b')).toEqual([]);
    expect(await find(admin, '\\')).toEqual(['a\\b']);
    expect(await find(admin, "o'")).toEqual(["o'b"]);
  });
});

describe('adding XP', () => {
  test('levels the partner up, once per key, and is audited', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const player = await signInPlayer(club);
    const grant = { userId: player.user.id, amount: 100 };

    const send = () => admin.post('/admin/users/points', grant, { 'idempotency-key': 'once' });
    const answers = await Promise.all([send(), send(), send()]);
    expect(answers.map(({ body }) => body)).toEqual(Array(3).fill({ success: true }));

    expect((await player.get('/pokebot/')).body).toMatchObject({
      pokemon: { level: 6, training_points: 4 },
    });
    expect((await admin.get('/admin/audit')).body).toMatchObject({
      entries: [
        {
          action: 'xp.grant',
          actor: admin.account.username,
          subject: player.account.username,
          details: { amount: 100, newTotal: 225 },
        },
      ],
    });
  });

  test('is refused for a bad amount, an unknown user and one without a partner', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const player = await signInPlayer(club);
    const grant = (userId: number, amount: unknown) =>
      admin.post('/admin/users/points', { userId, amount });

    for (const amount of [0, -5, 1.5, 10_001, '100', null]) {
      const { status, body } = await grant(player.user.id, amount);
      expect([status, body]).toMatchObject([400, { error: expect.stringContaining('amount') }]);
    }
    expect(await grant(999_999, 1)).toMatchObject({ status: 404 });
    expect(await grant(admin.user.id, 1)).toMatchObject({ body: { code: 'no_partner' } });
    expect((await admin.get('/admin/audit')).body).toMatchObject({ entries: [] });
    expect(await grant(player.user.id, 10_000)).toMatchObject({ status: 200 });
  });
});
