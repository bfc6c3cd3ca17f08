import { expect, test } from 'vitest';
import { DAY } from '../../core/clock';
import { audit } from '../../platform/audit/audit';
import type { Schemas } from '../../platform/plugin/handlers';
import { answerOf } from '../../testing/answerOf';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { read } from '../pokebot/testPlayers';
import { planEvent } from '../zephyr/testing';

async function actions(admin: TestClient, filters: Record<string, string>): Promise<string[]> {
  const path = `/admin/audit?${new URLSearchParams(filters)}`;
  const { entries } = await read<Schemas['AuditPage']>(admin, path);
  return entries.map(({ action }) => action);
}

test('writes days out in words', async () => {
  const club = await startClub();
  const [admin, board] = [await club.signIn('admin'), await club.signIn('board')];
  const [kept, dropped] = [await planEvent(board), await planEvent(board, { title: 'Quiz' })];
  await board.patch(`/zephyr/events/${kept}`, { date: '2026-10-20' });
  await board.delete(`/zephyr/events/${dropped}`);
  await board.post('/zephyr/closures', { from: '2026-10-26', to: '2026-10-26', reason: 'Exams' });
  const holidays = { from: '2026-12-21', to: '2027-01-03', reason: 'Holidays' };
  const { id } = await answerOf('createClosure', board.post('/zephyr/closures', holidays));
  await board.delete(`/zephyr/closures/${id}`);
  club.clock.advance(2 * DAY);
  await board.post(`/zephyr/events/${kept}`);

  const { entries } = await answerOf('listAuditEntries', admin.get('/admin/audit'));
  expect(entries.map(({ summary }) => summary).reverse()).toEqual([
    'Created "Game Night" on 23 October 2026',
    'Created "Quiz" on 23 October 2026',
    'Edited "Game Night" of 20 October 2026',
    'Deleted "Quiz" of 23 October 2026',
    'Closed 26 October 2026: Exams',
    'Closed 21 December 2026 to 3 January 2027: Holidays',
    'Lifted the closure of 21 December 2026 to 3 January 2027',
    'Confirmed "Game Night" of 20 October 2026',
  ]);
});

test('filters by area, actor, text and days of the club', async () => {
  const club = await startClub({ now: '2026-10-19T21:59:00Z' });
  const admin = await club.signIn('admin');
  const board = await club.signIn('board');
  await board.post('/zephyr/equipment', { name: '100% PC', amount: 4 });
  // A minute later it is Tuesday in Amsterdam, while still Monday in UTC.
  club.clock.set('2026-10-19T22:00:00Z');
  await admin.post(`/admin/users/notification/user/${board.user.id}`, { title: 'a', message: 'b' });

  expect(await actions(admin, {})).toEqual(['notification.send', 'equipment.add']);
  expect(await actions(admin, { area: 'equipment' })).toEqual(['equipment.add']);
  expect(await actions(admin, { actor: 'BOARD-' })).toEqual(['equipment.add']);
  expect(await actions(admin, { search: 'board-' })).toEqual(['notification.send']);
  expect(await actions(admin, { search: '%' })).toEqual(['equipment.add']);
  expect(await actions(admin, { search: '_' })).toEqual([]);
  expect(await actions(admin, { to: '2026-10-19' })).toEqual(['equipment.add']);
  expect(await actions(admin, { from: '2026-10-20' })).toEqual(['notification.send']);
  expect(await actions(admin, { area: 'equipment', from: '2026-10-20' })).toEqual([]);
  expect((await admin.get('/admin/audit?from=2026-10-20&to=2026-10-19')).status).toBe(400);
});

test('pages newest first, and keeps what a deleted account did without its name', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const board = await club.signIn('board');
  await board.post('/zephyr/equipment', { name: 'PC Set', amount: 4 });
  await board.delete('/user/data', { username: board.account.username });
  for (let number = 1; number <= 25; number += 1) {
    await audit(club.context, {
      actor: 'a token',
      action: 'release.publish',
      summary: `${number}`,
    });
  }

  const first = await read<Schemas['AuditPage']>(admin, '/admin/audit');
  expect(first).toMatchObject({ page: 1, pages: 2, matching: 26 });
  expect(first.entries[0]).toMatchObject({ summary: '25', actor: 'a token' });
  expect((await admin.get('/admin/audit?page=2')).body).toMatchObject({
    entries: [{ action: 'equipment.add', actor: null }],
  });
});
