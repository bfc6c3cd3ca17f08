import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { startClub } from '../../../testing/startClub';
import { join, planEvent } from '../testing';

it('lists the longest possible event in the month that it just reaches', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const id = await planEvent(moderator, { date: '2026-11-01', endDate: '2026-12-01' });
  await planEvent(moderator, { date: '2026-10-31', endDate: '2026-11-30' });
  expect((await moderator.get('/zephyr/events/month?month=2026-12')).body).toMatchObject({
    events: [{ id }],
  });
});

it('finds events by their words, by month and once they are over, but no draft', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const confirmed = await planEvent(moderator, { title: 'Pokémon Cup', date: '2026-09-01' });
  await moderator.post(`/zephyr/events/${confirmed}`);
  await planEvent(moderator, {
    title: 'Breakfast',
    date: '2026-10-19',
    startTime: '08:00',
    endTime: '09:00',
  });
  const lan = await planEvent(moderator, {
    title: 'LAN',
    date: '2026-10-30',
    endDate: '2026-11-01',
  });
  await planEvent(moderator, { title: '100% Pokemon', date: '2026-12-01', location: 'Ägir Hall' });
  await planEvent(moderator, { title: 'Secret Pokémon', date: '2026-11-20', draft: true });
  await join(member, lan);

  const titles = async (who, path) =>
    Object((await who.get(`/zephyr/events/${path}`)).body).events.map(({ title }) => title);
  expect(await titles(member, 'search')).toEqual([
    'LAN',
    '100% Pokemon',
    'Breakfast',
    'Pokémon Cup',
  ]);
  expect(await titles(club.visitor(), 'search?when=past')).toEqual(['Breakfast', 'Pokémon Cup']);
  expect(await titles(member, 'search?text=POKÉMON')).toEqual(['100% Pokemon', 'Pokémon Cup']);
  expect(await titles(member, 'search?text=agir+pokemon')).toEqual(['100% Pokemon']);
  expect(await titles(member, 'search?text=.%25')).toEqual([]);
  expect(await titles(moderator, 'month?month=2026-11')).toEqual(['LAN', 'Secret Pokémon']);
  expect(
    await answerOf('getEventMonth', member.get('/zephyr/events/month?month=2026-11')),
  ).toMatchObject({
    total: 1,
    events: [{ id: lan, joined: true, attendeesCount: 1 }],
  });
});
