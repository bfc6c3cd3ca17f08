import { percentile } from '../statistics';
import { bookableDay } from './bookableDay';
import type { BenchClub } from './launchBenchClub';

const MEMBERS = 500;
const PLACES = 100;

/** Many more members than places ask for one day at the same moment. */
export async function measureRush(club: BenchClub): Promise<Record<string, string | number>> {
  const call = (userId: number, path: string, body?: object): Promise<Response> =>
    fetch(`${club.url}/v1/zephyr${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...club.headersOf(userId), 'idempotency-key': crypto.randomUUID() },
      body: JSON.stringify(body),
    });
  const date = await bookableDay(club);
  const created = await call(club.boardId, '/equipment', { name: 'Rush', amount: PLACES });
  const { id } = await created.json();

  const started = performance.now();
  const answers = await Promise.all(
    Array.from({ length: MEMBERS }, async (_, index) => {
      const booking = { equipment_id: id, date, amount: 1, is_team: false };
      const response = await call(200 + index, '/reservations', booking).catch(() => null);
      await response?.text();
      return { status: response?.status ?? 0, after: performance.now() - started };
    }),
  );

  const day = await (await call(club.boardId, `/reservations/date?date=${date}`)).json();
  const stock = day.equipment.find((item: { id: number }) => item.id === id);
  const count = (matches: (status: number) => boolean): number =>
    answers.filter(({ status }) => matches(status)).length;
  const times = answers.map(({ after }) => after);
  return {
    Club: club.name,
    Answered: `${count((status) => status > 0)} of ${MEMBERS}`,
    Accepted: count((status) => status === 200),
    Refused: count((status) => status === 409),
    '5xx': count((status) => status >= 500),
    Booked: `${Object.keys(stock.user_reservation).length} of ${PLACES}`,
    'Last answer': `${(percentile(times, 1) / 1000).toFixed(1)} s`,
  };
}
