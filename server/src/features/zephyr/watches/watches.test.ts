import { expect, it } from 'vitest';
import { outcomeOf } from '../../../testing/outcomeOf';
import { addStock, book, dayOf, inboxOf, startTraining, TUESDAY } from '../testing';

const WATCH = `/zephyr/watches/${TUESDAY}`;
const FREED = 'A place has freed up: PC Set can be reserved on Tuesday 20 October.';

it('tells a watcher once, when something that was full has room', async () => {
  const { club, board, pcSet } = await startTraining(1);
  const gameConsole = await addStock(board, 'Console', 5);
  const member = await club.signIn('member');
  const cancel = (id: number) => board.delete(`/zephyr/reservations/${id}`);
  expect(outcomeOf(await member.post(WATCH))).toBe('places_left');

  const holder = await club.signIn('member');
  const lastPc = await book(holder, pcSet, TUESDAY);
  expect(outcomeOf(await holder.post(WATCH))).toBe('already_reserved');
  await member.post(WATCH);
  await cancel(await book(board, gameConsole, TUESDAY));
  expect((await dayOf(member, TUESDAY)).watching).toBe(true);

  await holder.delete(`/zephyr/reservations/${lastPc}`);
  await cancel(await book(board, pcSet, TUESDAY));
  expect(await inboxOf(member)).toEqual([expect.stringContaining(FREED)]);
  expect((await dayOf(member, TUESDAY)).watching).toBe(false);
});

it('counts more stock as a place, for those who still wait', async () => {
  const { club, board, pcSet } = await startTraining(1);
  const gameConsole = await addStock(board, 'Console', 5);
  const [waits, gaveUp, bookedOther] = [
    await club.signIn('member'),
    await club.signIn('member'),
    await club.signIn('member'),
  ];
  await book(board, pcSet, TUESDAY);
  for (const member of [waits, gaveUp, bookedOther]) await member.post(WATCH);
  await gaveUp.delete(WATCH);
  await book(bookedOther, gameConsole, TUESDAY);

  await board.patch(`/zephyr/equipment/${pcSet}`, { amount: 2 });
  expect(await inboxOf(waits)).toEqual([expect.stringContaining(FREED)]);
  expect([...(await inboxOf(gaveUp)), ...(await inboxOf(bookedOther))]).toEqual([]);
});

it('goes on watching for a PC when a headset frees up', async () => {
  const { club, board, pcSet } = await startTraining(1);
  const headset = await addStock(board, 'Headset', 1);
  const [wantsPc, wantsAny] = [await club.signIn('member'), await club.signIn('member')];
  await book(await club.signIn('member'), pcSet, TUESDAY);
  const lastHeadset = await book(board, headset, TUESDAY);
  await wantsPc.post(`${WATCH}?equipment_id=${pcSet}`);
  await wantsAny.post(WATCH);

  await board.delete(`/zephyr/reservations/${lastHeadset}`);
  await addStock(board, 'Mouse', 3);
  expect(await inboxOf(wantsPc)).toEqual([]);
  expect(await inboxOf(wantsAny)).toEqual([expect.stringContaining('Headset')]);
  for (const member of [wantsPc, wantsAny]) {
    const { equipment } = await dayOf(member, TUESDAY);
    expect(equipment.map(({ watching }) => watching)).toEqual([true, false, false]);
  }

  await wantsAny.delete(`${WATCH}?equipment_id=${pcSet}`);
  await board.patch(`/zephyr/equipment/${pcSet}`, { amount: 2 });
  expect(await inboxOf(wantsPc)).toEqual([expect.stringContaining(FREED)]);
  expect(await inboxOf(wantsAny)).toHaveLength(1);
});
