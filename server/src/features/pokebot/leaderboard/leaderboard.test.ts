import { expect, test } from 'vitest';
import { users } from '../../../platform/accounts/tables';
import type { Schemas } from '../../../platform/plugin/handlers';
import { startClub } from '../../../testing/startClub';
import { grantXp } from '../partner/grantXp';
import { givePartner } from '../testing';
import { read, signInPlayer, signInPlayers } from '../testPlayers';

test('most XP comes first, and a tie goes to whoever got there first', async () => {
  const club = await startClub();
  const late = await signInPlayer(club);
  const early = await signInPlayer(club);
  const leader = await signInPlayer(club);
  await grantXp(club.context, [early.user.id], 100);
  club.clock.advance(1000);
  await grantXp(club.context, [late.user.id, leader.user.id], 100);
  expect((await late.get('/pokebot/leaderboard')).body).toHaveProperty(
    'leaderboard.0.owner_id',
    early.user.id,
  );

  await grantXp(club.context, [leader.user.id], 1);
  await leader.post('/user/profile', { nickname: 'ace', name: 'Zoë O’Brien-Müller' });
  expect((await late.get('/pokebot/leaderboard')).body).toMatchObject({
    leaderboard: [
      { rank: 1, username: 'ace', experience: 226, level: 6, owned: false },
      { rank: 2, owner_id: early.user.id, owned: false },
      { rank: 3, owner_id: late.user.id, owned: true },
    ],
    has_next: false,
  });
});

test('a page has fifty places, and callers can find their own', async () => {
  const club = await startClub();
  const last = await signInPlayer(club);
  const rows = Array.from({ length: 50 }, (_, index) => ({
    discordId: String(index),
    fingerprint: String(index),
    username: `rival-${index}`,
    createdAt: club.clock.now(),
  }));
  const rivals = await club.context.db.insert(users).values(rows).returning();
  for (const rival of rivals) await givePartner(club.context, rival);
  await grantXp(
    club.context,
    rivals.map(({ id }) => id),
    10,
  );

  const top = await read<Schemas['Leaderboard']>(last, '/pokebot/leaderboard');
  expect(top.leaderboard).toHaveLength(50);
  expect(top.has_next).toBe(true);
  expect((await last.get('/pokebot/leaderboard?find=me')).body).toMatchObject({
    page: 2,
    has_next: false,
    leaderboard: [{ rank: 51, owned: true }],
  });
});

test('people who ask at the same moment each get their own view', async () => {
  const club = await startClub();
  const players = await signInPlayers(club, 3);
  const callers = [...players, await club.signIn('newcomer')];
  const views = await Promise.all(
    callers.map((caller) => read<Schemas['Leaderboard']>(caller, '/pokebot/leaderboard')),
  );

  const owned = views.map(({ leaderboard }) =>
    leaderboard.filter((entry) => entry.owned).map((entry) => entry.username),
  );
  expect(owned).toEqual([...players.map(({ user }) => [user.username]), []]);
});
