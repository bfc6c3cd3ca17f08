import { addDays, dayAt, weekday } from '@guildhall/rules/common/calendar';
import type { BenchClub } from './launchBenchClub';

/** The last open training day that a member can book. */
export async function bookableDay(club: BenchClub): Promise<string> {
  const address = `${club.url}/v1/zephyr/reservations/calendar/notraining`;
  const closed = await (await fetch(address, { headers: club.headersOf(club.boardId) })).json();
  const today = dayAt(new Date(), 'Europe/Amsterdam');
  const day = [4, 3, 2, 1, 0]
    .map((ahead) => addDays(today, ahead))
    .find((date) => weekday(date) <= 3 && !closed.dates.includes(date));
  if (!day) throw new Error('The demo club has no day that a member can book.');
  return day;
}
