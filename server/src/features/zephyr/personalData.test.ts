import { sql } from 'drizzle-orm';
import { expect, it, vi } from 'vitest';
import { queryRows } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { deleteAccount } from '../../platform/users/personalData';
import { outcomeOf } from '../../testing/outcomeOf';
import type { TestResponse } from '../../testing/TestClient';
import { onPostgres } from '../../testing/testDatabase';
import { cancelAsBoard } from './reservations/cancel';
import {
  book,
  dayOf,
  eventOf,
  inboxOf,
  join,
  MONDAY,
  planEvent,
  signInMany,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
} from './testing';
import { lockEquipment } from './training/locks';

it('exports what a captain did, passes their places on, and gives no second start', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const [captain, member] = [await club.signIn('captain'), await club.signIn('member')];
  const event = await planEvent(board, { capacity: 1 });
  await join(captain, event);
  await join(member, event);
  const late = await book(captain, pcSet, MONDAY);
  await captain.delete(`/zephyr/reservations/${late}`, { cancellation_reason: 'At the dentist' });
  await book(captain, pcSet, TUESDAY, 2);
  await member.post(`/zephyr/watches/${TUESDAY}`);

  expect((await captain.get('/user/data')).body).toMatchObject({
    events: [{ title: 'Game Night' }],
    reservations: [{ cancellationReason: 'At the dentist' }, { date: TUESDAY, amount: 2 }],
    tokenLedger: [{ amount: 5 }, { amount: -2 }],
  });
  expect((await captain.delete('/user/data', { username: captain.user.username })).status).toBe(
    200,
  );

  expect((await dayOf(member, TUESDAY)).equipment[0]?.amount_left).toBe(2);
  expect((await eventOf(member, event)).joined).toBe(true);
  expect(await inboxOf(member)).toHaveLength(2);
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ name: 'Former member', reason: null }],
  });
  expect(await tokensOf(await club.signIn(captain.account))).toBe(0);
});

it("records today's reservation as cancelled on the day", async () => {
  const { club, board, pcSet } = await startTraining(2);
  const member = await club.signIn('member');
  await book(member, pcSet, MONDAY);
  await member.delete('/user/data', { username: member.user.username });
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ date: MONDAY, name: 'Former member' }],
  });
});

it('tells someone whose account goes while they book that they are signed out', async () => {
  const { club, board, pcSet } = await startTraining(2, {
    extend: (app, context) =>
      app.addHook('preHandler', async ({ user, routeOptions }) => {
        const isBooking = routeOptions.config.operation?.id === 'createReservation';
        if (user && isBooking) await deleteAccount(context, user);
      }),
  });
  const member = await club.signIn('member');
  expect(outcomeOf(await tryToBook(member, pcSet, TUESDAY))).toBe('signed_out');
  expect((await dayOf(board, TUESDAY)).equipment[0]?.amount_left).toBe(2);
});

it('keeps no place for people who book and delete their account at the same moment', async () => {
  const { club, board, pcSet } = await startTraining(10);
  for (const leaver of await signInMany(club, 'member', 2)) {
    const [booking, deletion] = await Promise.all([
      tryToBook(leaver, pcSet, TUESDAY),
      leaver.delete('/user/data', { username: leaver.user.username }),
    ]);
    expect(outcomeOf(booking)).toBeOneOf(['ok', 'signed_out']);
    expect(outcomeOf(deletion)).toBe('ok');
  }
  expect((await dayOf(board, TUESDAY)).equipment[0]?.amount_left).toBe(10);
});

// A deletion locks the account and then the equipment, and everything else does the reverse.
it.runIf(onPostgres)('deletes an account while the board cancels its reservation', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const member = await club.signIn('member');
  const reservation = await book(member, pcSet, TUESDAY);
  const waitingForEquipment = sql`
    select from pg_locks join pg_database on pg_database.oid = database
    where datname = current_database() and relation = 'equipment'::regclass and not granted`;

  let deletion: Promise<TestResponse> | undefined;
  const cancellation = await transaction(club.context, async (tx) => {
    await lockEquipment(tx, pcSet);
    if (!deletion) {
      deletion = member.delete('/user/data', { username: member.user.username });
      await vi.waitUntil(async () => (await queryRows(tx.db, waitingForEquipment)).length, 30_000);
    }
    await cancelAsBoard(tx, board.user, reservation, null);
    return 'ok';
  }).catch((error) => error.code);

  expect((await deletion)?.status).toBe(200);
  expect(cancellation).toBeOneOf(['ok', 'already_cancelled']);
  expect((await dayOf(board, TUESDAY)).equipment[0]?.amount_left).toBe(2);
});

it("leaves a deleted person's name in no reason, in any table", async () => {
  const { club, board, pcSet } = await startTraining(5);
  const [leaver, other] = [await club.signIn('captain'), await club.signIn('captain')];
  await leaver.post('/user/profile', { name: 'Zoë Leaver' });
  for (const [holder, reason] of [
    [leaver, 'Private matter'],
    [other, 'Swapped with zoë leaver, sorry'],
  ] as const) {
    const path = `/zephyr/tokens/holders/${holder.user.id}/corrections`;
    await board.post(path, { amount: 1, reason }, { 'idempotency-key': `for-${holder.user.id}` });
    const id = await book(holder, pcSet, TUESDAY);
    await board.delete(`/zephyr/reservations/admin/${id}`, { cancellation_reason: reason });
  }
  async function everything(): Promise<string> {
    const dump = sql`select query_to_xml(format('table %I', tablename), false, false, '')::text
      from pg_tables where schemaname = 'public'`;
    return JSON.stringify(await queryRows(club.context.db, dump));
  }
  expect(await everything()).toContain('Private matter');

  await leaver.delete('/user/data', { username: leaver.user.username });
  expect(await everything()).not.toMatch(/Private matter|leaver/i);
  expect(await inboxOf(other)).toEqual([
    expect.stringMatching(/to 6\. Reason: Swapped with Former member, sorry$/),
    expect.stringMatching(/Reason: Swapped with Former member, sorry$/),
  ]);
});

it('shows someone outside the Discord server how many train, and not who', async () => {
  const { club, board, pcSet } = await startTraining(5);
  await book(board, pcSet, TUESDAY, 2);
  const outsider = await club.signIn('outsider');
  const [stock] = (await dayOf(outsider, TUESDAY)).equipment;
  expect([stock?.amount_left, stock?.reservation_count, stock?.user_reservation]).toEqual([
    3,
    1,
    {},
  ]);
  expect(JSON.stringify((await outsider.get('/zephyr/schedule')).body)).not.toContain('user_id');
});
