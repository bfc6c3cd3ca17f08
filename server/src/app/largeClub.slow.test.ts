import { monitorEventLoopDelay } from 'node:perf_hooks';
import { addDays } from '@guildhall/rules/common/calendar';
import { expect, test } from 'vitest';
import { events } from '../features/zephyr/events/tables';
import { GAME_NIGHT, startTraining } from '../features/zephyr/testing';
import { equipment, reservations } from '../features/zephyr/training/tables';
import { answerOf } from '../testing/answerOf';
import type { TestClient } from '../testing/TestClient';

const ROWS = 5000;

/** Written in one go, a download would stall the server for nearly all of its time. */
async function downloadInTurns(client: TestClient, path: string): Promise<string> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const started = process.hrtime.bigint();
  const { bytes } = await client.get(path).finally(() => stalls.disable());
  expect(stalls.max / Number(process.hrtime.bigint() - started)).toBeLessThan(0.7);
  return String(bytes);
}

test('5,000 events come by the page or whole, and their feed holds nobody up', async () => {
  const { club, board } = await startTraining(1);
  const { title, description, date, location } = GAME_NIGHT;
  const updatedAt = club.clock.now();
  const event = { title, description, date, location, isOpenEvent: true, updatedAt };
  await club.context.db.insert(events).values(Array(ROWS).fill(event));

  const agenda = await answerOf('getAgenda', board.get('/zephyr/events/agenda'));
  expect([agenda.events.length, agenda.pages]).toEqual([20, 250]);
  expect(await answerOf('listEvents', board.get('/zephyr/events'))).toHaveLength(ROWS);
  const feed = await downloadInTurns(board, '/zephyr/calendar.ics');
  expect(feed.match(/BEGIN:VEVENT/g)).toHaveLength(ROWS);
});

test('an export of 5,000 reservations holds nobody up', async () => {
  const { club, board, pcSet } = await startTraining(1);
  const createdAt = club.clock.now();
  const booked = { equipmentId: pcSet, amount: 1, isTeam: false, tokensPaid: 0, createdAt };
  await club.context.db.update(equipment).set({ amount: 20 });
  const days = Array.from({ length: ROWS }, (_, index) => addDays('2026-01-01', index % 250));
  await club.context.db.insert(reservations).values(days.map((date) => ({ ...booked, date })));

  const path = '/zephyr/reports/reservations.csv?from=2026-01-01&to=2026-09-30';
  const csv = await downloadInTurns(board, path);
  expect(csv.trim().split('\r\n')).toHaveLength(1 + ROWS);
});
