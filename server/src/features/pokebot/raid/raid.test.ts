import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { SignedIn } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { grantXp } from '../partner/grantXp';
import { partners } from '../partner/tables';
import { givePartner, setBoss } from '../testing';
import { guessDaily, read, signInPlayer, signInPlayers } from '../testPlayers';

const raidOf = (player: SignedIn) => read<Schemas['Raid']>(player, '/pokebot/raid');
const attack = (player: SignedIn) => player.post('/pokebot/raid/attack');

test('a player attacks once a club day, from Monday to Sunday, for the damage that was shown', async () => {
  const club = await startClub({ now: '2026-10-24T23:59:00+02:00' });
  const player = await signInPlayer(club);
  const heard: string[] = [];
  club.context.live.subscribe({ onChange: (topic) => heard.push(topic), onInterruption() {} });
  await setBoss(club.context, 'Mew', 1000);
  const raid = await raidOf(player);
  const damage = raid.next_attack?.damage ?? 0;
  // The clocks go back on that Sunday.
  expect(raid).toMatchObject({
    species: 'Mew',
    can_attack: true,
    ends_at: '2026-10-25T23:00:00.000Z',
  });

  expect((await attack(player)).body).toEqual({ damage, hp: 1000 - damage, reward: { xp: 30 } });
  expect(outcomeOf(await attack(player))).toBe('already_attacked');
  expect(await raidOf(player)).toMatchObject({
    can_attack: false,
    my_damage: damage,
    participants: 1,
    top: [{ damage, is_mine: true }],
  });
  await expect.poll(() => heard).toContain('pokebot.raid');
  club.clock.advance(MINUTE);
  expect((await attack(player)).body).toMatchObject({ hp: 1000 - 2 * damage });

  club.clock.set('2026-10-25T23:00:00Z');
  const next = await raidOf(player);
  expect(next).toMatchObject({ hp: next.max_hp, can_attack: true, my_damage: 0, participants: 0 });
  expect(next.species).not.toBe('Mew');
  // A boss that got away pays nothing beyond the attacks.
  expect(await read(player, '/pokebot/')).toMatchObject({ current_xp: 60 });
});

test('damage follows type matchups and training', async () => {
  const club = await startClub();
  const buizel = await signInPlayer(club);
  const against = async (boss: string) => {
    await setBoss(club.context, boss, 1000);
    return (await raidOf(buizel)).next_attack;
  };
  const plain = (await against('Mew'))?.damage ?? 0;
  expect(await against('Entei')).toMatchObject({
    effectiveness: 2,
    damage: expect.closeTo(2 * plain, -0.5),
  });
  expect(await against('Palkia')).toMatchObject({ effectiveness: 0.5 });
  await buizel.patch('/pokebot/stats', { statKey: 'attack' });
  expect((await against('Mew'))?.damage).toBeGreaterThan(plain);
});

test('when many land the last blow together, all who took part are paid, once', async () => {
  const club = await startClub({ webhook: true });
  const [early, bystander] = [await signInPlayer(club), await signInPlayer(club)];
  const rush = await signInPlayers(club, 5);
  await setBoss(club.context, 'Mew', 1000);
  const damage = (await raidOf(early)).next_attack?.damage ?? 0;
  await setBoss(club.context, 'Mew', 3 * damage + 1);
  await attack(early);

  const answers = await Promise.all([...rush, ...rush].map(attack));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
  expect(await raidOf(bystander)).toMatchObject({ hp: 0, can_attack: false, participants: 4 });
  club.clock.advance(DAY);
  expect(outcomeOf(await attack(early))).toBe('raid_over');
  await club.runWorker();

  const { leaderboard } = await read<Schemas['Leaderboard']>(early, '/pokebot/leaderboard');
  expect(leaderboard.map(({ experience }) => experience - 125)).toEqual([
    330, 330, 330, 330, 0, 0, 0,
  ]);
  expect(JSON.stringify(await read(early, '/notifications/inbox'))).toContain('Mew is defeated');
  expect(club.discord.webhookPosts).toHaveLength(1);
});

test('someone who deletes their account and returns has neither a second attack nor a share', async () => {
  const club = await startClub();
  const [player, finisher] = [await signInPlayer(club), await signInPlayer(club)];
  await setBoss(club.context, 'Mew', 1000);
  await setBoss(club.context, 'Mew', ((await raidOf(player)).next_attack?.damage ?? 0) + 1);
  await attack(player);
  await player.delete('/user/data', { username: player.user.username });
  const returned = await club.signIn(player.account);
  await givePartner(club.context, returned.user);

  expect(outcomeOf(await attack(returned))).toBe('already_attacked');
  await attack(finisher);
  expect(await raidOf(returned)).toMatchObject({ hp: 0, my_damage: 0 });
  expect(await read(returned, '/pokebot/')).toMatchObject({ current_xp: 0 });
});

test('a boss is sized to those who played last week, and not to the idle', async () => {
  async function healthWith(active: number, idle: number): Promise<number> {
    // The first of everything is drawn, so each club meets the same boss.
    const club = await startClub({ random: { below: () => 0 } });
    const players = await signInPlayers(club, active + idle);
    await grantXp(
      club.context,
      players.map(({ user }) => user.id),
      30_000,
    );
    club.clock.advance(12 * DAY);
    for (const _day of ['Saturday', 'Sunday']) {
      for (const player of players.slice(0, active)) await guessDaily(player, 'wordle', 'fjord');
      club.clock.advance(DAY);
    }
    return (await raidOf(await club.signIn('member'))).max_hp;
  }
  const two = await healthWith(2, 0);
  expect(await healthWith(2, 2)).toBe(two);
  expect((await healthWith(4, 0)) / two).toBeCloseTo(2, 1);
});

test('a new season shrinks a standing boss along with the partners', async () => {
  const club = await startClub();
  const [player, admin] = [await signInPlayer(club), await club.signIn('admin')];
  await signInPlayers(club, 3);
  await club.context.db.update(partners).set({ experience: 64_000 }).where(eq(partners.dex, 418));
  await attack(player);
  const before = await raidOf(player);
  await admin.post('/admin/season/finish');
  const after = await raidOf(player);
  expect(after.max_hp).toBeLessThan(before.max_hp / 3);
  expect(after.hp / after.max_hp).toBeCloseTo(before.hp / before.max_hp, 1);
});

test("attacking needs a partner and a place in the club's Discord server", async () => {
  const club = await startClub();
  const [outsider, newcomer] = [await club.signIn('outsider'), await club.signIn('newcomer')];
  await givePartner(club.context, outsider.user);
  expect(outcomeOf(await attack(outsider))).toBe('forbidden');
  expect(outcomeOf(await attack(newcomer))).toBe('no_partner');
  for (const one of [outsider, newcomer]) expect((await raidOf(one)).can_attack).toBe(false);
});
