import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { addStock, book, MONDAY, setRules, startTraining, TUESDAY, WEDNESDAY } from '../testing';
import { equipment, reservations } from '../training/tables';

const WEEK = `from=${MONDAY}&to=2026-10-25`;

it('exports accents, a formula and a two-line reason so that a spreadsheet shows them', async () => {
  const { club, board } = await startTraining(1);
  const member = await club.signIn('member');
  await member.post('/user/profile', { name: 'Müller' });
  const id = await book(member, await addStock(board, '=1+1', 1), MONDAY);
  const reason = 'Ill, "sorry"\nBack next week';
  await member.delete(`/zephyr/reservations/${id}`, { cancellation_reason: reason });

  const { headers, bytes } = await board.get(`/zephyr/reports/reservations.csv?${WEEK}`);
  expect(headers.get('content-disposition')).toContain('reservations-2026-10-19-to-2026-10-25.csv');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(
    parse(bytes, { bom: true, columns: true, record_delimiter: ['\r\n', '\n'] }),
  ).toMatchObject([
    {
      Date: MONDAY,
      Name: 'Müller',
      Equipment: "'=1+1",
      Status: 'Cancelled on the day',
      'Cancelled at': '2026-10-19 10:00',
      Reason: reason,
    },
  ]);
});

it('separates the cells with semicolons on request', async () => {
  const { board, pcSet } = await startTraining(1);
  await book(board, pcSet, MONDAY);
  const { bytes } = await board.get(`/zephyr/reports/reservations.csv?${WEEK}&separator=semicolon`);
  expect(parse(bytes, { bom: true, columns: true, delimiter: ';' })).toMatchObject([
    { Date: MONDAY, Equipment: 'PC Set' },
  ]);
});

it('leaves tokens out of the export once they are off, unless the period paid some', async () => {
  const { board, pcSet } = await startTraining(2);
  async function tokenCells(day: string): Promise<[string, string][]> {
    const { bytes } = await board.get(`/zephyr/reports/reservations.csv?from=${day}&to=${day}`);
    const rows = parse<Record<string, string>>(bytes, { bom: true, columns: true });
    return rows.flatMap(Object.entries).filter(([heading]) => heading.startsWith('Tokens'));
  }
  await book(board, pcSet, MONDAY);
  await book(board, pcSet, TUESDAY, 2);
  expect(await tokenCells(MONDAY)).toHaveLength(2);

  await setRules(board, { tokens: { enabled: false } });
  expect(await tokenCells(MONDAY)).toEqual([]);
  expect(await tokenCells(TUESDAY)).toEqual([
    ['Tokens paid', '2'],
    ['Tokens refunded', '0'],
  ]);
});

it('counts the units in use on each training day', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const gameConsole = await addStock(board, 'Console', 2);
  const member = await club.signIn('member');
  await book(board, pcSet, MONDAY, 4);
  await book(member, pcSet, MONDAY);
  await book(member, gameConsole, TUESDAY);
  await book(member, gameConsole, WEDNESDAY);
  await board.post('/zephyr/closures', { from: WEDNESDAY, to: WEDNESDAY, reason: 'Exams' });

  expect((await board.get(`/zephyr/reports/usage?${WEEK}`)).body).toMatchObject({
    equipment: [{ name: 'PC Set', amount: 10 }, { name: 'Console' }],
    days: [
      { date: MONDAY, closed: false, reserved: [5, 0] },
      { date: TUESDAY, closed: false, reserved: [0, 1] },
      { date: WEDNESDAY, closed: true, reserved: [0, 0] },
    ],
  });
});

it('exports more reservations than one batch holds, each once and in order', async () => {
  const { club, board, pcSet } = await startTraining(1);
  await club.context.db.update(equipment).set({ amount: 200_000 });
  const rows = Array.from({ length: 600 }, (_, index) => ({
    equipmentId: pcSet,
    date: index < 300 ? '2026-10-06' : '2026-10-05',
    amount: ((index + 300) % 600) + 1,
    isTeam: true,
    tokensPaid: 0,
    createdAt: club.clock.now(),
  }));
  await club.context.db.insert(reservations).values(rows);

  const { bytes } = await board.get(
    '/zephyr/reports/reservations.csv?from=2026-10-01&to=2026-10-31',
  );
  const amounts = String(bytes)
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => Number(line.split(',')[4]));
  expect(amounts).toEqual(rows.map((_, index) => index + 1));
});
