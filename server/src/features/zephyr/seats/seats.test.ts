import { expect, it } from 'vitest';
import { DAY } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import type { TestClient } from '../../../testing/TestClient';
import { inboxOf, join, leave, planEvent, signInMany } from '../testing';
import { draw, holdersOf, planOf, rowsOf, seatPath, sit } from './testing';

/** A row of four, with one member in A1 and another attending without a seat. */
async function startParty(plan?: Partial<Schemas['NewEvent']>) {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const [seated, standing] = [await club.signIn('member'), await club.signIn('member')];
  const event = await planEvent(moderator, plan);
  await draw(moderator, event, rowsOf(1, 4));
  await join(seated, event);
  await join(standing, event);
  await sit(seated, event, 'A1');
  return { club, moderator, seated, standing, event };
}

async function comingPlans(who: TestClient): Promise<Schemas['SeatPlanSummary'][]> {
  return (await answerOf('listSeatPlans', who.get('/zephyr/seat-plans'))).plans;
}

it('gives an attendee one seat, which only they can give up', async () => {
  const { seated, standing, event } = await startParty();
  expect(outcomeOf(await sit(standing, event, 'A1'))).toBe('seat_taken');
  expect((await standing.delete(await seatPath(standing, event, 'A1'))).status).toBe(403);
  expect((await sit(seated, event, 'A1')).status).toBe(200);

  await sit(seated, event, 'A3');
  expect(await holdersOf(seated, event)).toEqual({ A3: seated.user.id });
  expect(await comingPlans(seated)).toMatchObject([{ seats: 4, free: 3, own_seat: 'A3' }]);
  await seated.delete(await seatPath(seated, event, 'A3'));
  expect(await holdersOf(seated, event)).toEqual({});
});

it("refuses the waitlist, onlookers, blocked seats, another event's seats and latecomers", async () => {
  const { club, moderator, seated, standing, event } = await startParty({ capacity: 1 });
  expect((await sit(standing, event, 'A2')).status).toBe(403);
  expect((await sit(moderator, event, 'A2')).status).toBe(403);
  expect((await draw(seated, event, [])).status).toBe(403);
  expect((await club.visitor().get(`/zephyr/events/${event}/seats`)).status).toBe(401);

  const other = await planEvent(moderator);
  await join(seated, other);
  await draw(moderator, other, [{ label: 'A1', x: 0, y: 0, blocked: true }]);
  expect(outcomeOf(await sit(seated, other, 'A1'))).toBe('seat_blocked');
  const [, free] = await planOf(seated, event);
  const misplaced = await seated.post(`/zephyr/events/${other}/seats/${free?.id}`);
  expect(outcomeOf(misplaced)).toBe('unknown_seat');

  club.clock.advance(5 * DAY);
  const [late, organiser] = [await club.signIn(seated.account), await club.signIn('moderator')];
  expect(outcomeOf(await sit(late, event, 'A2'))).toBe('event_passed');
  expect(await comingPlans(late)).toEqual([]);
  expect((await answerOf('listRooms', organiser.get('/zephyr/rooms'))).plans).toHaveLength(2);
});

it('never gives two people one seat, nor one person two, on two instances', async () => {
  const { club, moderator, seated, event } = await startParty();
  const other = await club.addInstance();
  const members = await signInMany(club, 'member', 16);
  await Promise.all(members.map((member) => join(member, event)));
  const paths = await Promise.all(
    ['A2', 'A3', 'A4'].map((label) => seatPath(seated, event, label)),
  );
  const [wanted = '', ...others] = paths;

  const answers = await Promise.all(
    members.map((member, index) => (index % 2 ? member.on(other) : member).post(wanted)),
  );
  const winners = members.filter((_, index) => answers[index]?.status === 200);
  expect(winners).toHaveLength(1);
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(15);

  await Promise.all([
    ...others.map((path, index) => (index ? seated.on(other) : seated).post(path)),
    draw(moderator.on(other), event, rowsOf(2, 4)),
  ]);
  const { A2, ...rest } = await holdersOf(moderator, event);
  expect(A2).toBe(winners[0]?.user.id);
  expect(Object.values(rest)).toEqual([seated.user.id]);
});

it('keeps people, and ids, in seats that move or are renamed', async () => {
  const { moderator, seated, event } = await startParty();
  const [before] = await planOf(moderator, event);
  const mirrored = rowsOf(1, 4).map((seat) => ({ ...seat, x: 3 - seat.x }));
  const { seats } = await answerOf('drawSeats', draw(moderator, event, mirrored));
  expect(seats.at(-1)).toEqual({ ...before, x: 3 });
  expect(await inboxOf(seated)).toEqual([]);

  await draw(moderator, event, [
    { label: 'A1', x: 0, y: 0 },
    { label: '<b>Stage</b>', was: 'A1', x: 1, y: 0 },
  ]);
  expect(await holdersOf(seated, event)).toEqual({ '<b>Stage</b>': seated.user.id });
  expect(await inboxOf(seated)).toEqual([expect.stringContaining('is now <b>Stage</b>.')]);
});

it.each([
  ['removes', []],
  ['blocks', [{ label: 'A1', x: 0, y: 0, blocked: true }]],
])('%s a taken seat only when its holder is named, and tells them', async (_, room) => {
  const { moderator, seated, standing, event } = await startParty();
  const refused = await draw(moderator, event, room, { unseat: [standing.user.id] });
  expect(outcomeOf(refused)).toBe('seat_taken');
  expect(await planOf(moderator, event)).toHaveLength(4);

  await draw(moderator, event, room, { unseat: [seated.user.id] });
  expect(await holdersOf(moderator, event)).toEqual({});
  expect(await inboxOf(seated)).toEqual([expect.stringContaining('Pick a new seat: Game Night')]);
});

it('refuses a room that cannot be, and one drawn over unseen changes', async () => {
  const { moderator, event } = await startParty();
  const seat = { label: 'A1', x: 0, y: 0 };
  const outcomeWith = async (second: Schemas['DrawnSeat']) =>
    outcomeOf(await draw(moderator, event, [seat, second]));
  expect(await outcomeWith({ label: ' A1 ', x: 1, y: 0 })).toBe('duplicate_label');
  expect(await outcomeWith({ label: 'A2', x: 0, y: 0 })).toBe('seats_overlap');
  expect(await outcomeWith({ label: '\u200b', x: 1, y: 0 })).toBe('bad_label');
  expect((await draw(moderator, event, [{ ...seat, x: -1 }])).status).toBe(400);
  const stale = await draw(moderator, event, [seat], { expected: { seats: rowsOf(1, 2) } });
  expect(outcomeOf(stale)).toBe('edit_conflict');

  expect((await draw(moderator, event, rowsOf(20, 100))).status).toBe(200);
  expect((await draw(moderator, event, rowsOf(3, 667))).status).toBe(400);
});

it('frees the seat of someone who leaves, is removed or deletes their account', async () => {
  const { club, moderator, seated, standing, event } = await startParty();
  const third = await club.signIn('member');
  await join(third, event);
  await sit(standing, event, 'A2');
  await sit(third, event, 'A3');
  expect((await third.get('/user/data')).body).toMatchObject({
    seats: [{ event: 'Game Night', seat: 'A3' }],
  });

  await leave(seated, event);
  await join(seated, event);
  await moderator.delete(`/zephyr/events/${event}/attendees/${standing.user.id}`);
  await third.delete('/user/data', { username: third.user.username });
  expect((await planOf(moderator, event)).map(({ taken }) => taken)).toEqual(Array(4).fill(false));
});

it('names holders as the guest list does', async () => {
  const { club, moderator, seated, standing, event } = await startParty();
  await seated.post('/user/profile', { name: 'Real Name', nickname: 'Nick' });
  const firstSeat = async (who: TestClient) => (await planOf(who, event))[0];
  expect((await firstSeat(standing))?.holder?.name).toBe('Nick');
  expect((await firstSeat(moderator))?.holder?.name).toBe('Real Name');

  const outsider = await club.signIn('outsider');
  expect(await firstSeat(outsider)).toMatchObject({ taken: true, holder: null });
  await join(outsider, event);
  expect((await firstSeat(outsider))?.holder?.name).toBe('Nick');
});

it('lets an organiser seat and unseat attendees, who are told', async () => {
  const { moderator, seated, standing, event } = await startParty();
  const assign = async (label: string, user_id: number | null, who = moderator) =>
    who.put(`${await seatPath(who, event, label)}/holder`, { user_id });
  expect((await assign('A1', null, standing)).status).toBe(403);
  expect(outcomeOf(await assign('A1', standing.user.id))).toBe('seat_taken');
  expect(outcomeOf(await assign('A2', moderator.user.id))).toBe('unknown_attendee');

  await assign('A2', standing.user.id);
  await assign('A1', null);
  expect(await holdersOf(moderator, event)).toEqual({ A2: standing.user.id });
  expect(await inboxOf(standing)).toEqual([expect.stringContaining('Your seat is now A2.')]);
  expect(await inboxOf(seated)).toEqual([expect.stringContaining('Pick a new seat')]);
});

it("keeps a draft's plan for moderators", async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const event = await planEvent(moderator, { draft: true });
  await draw(moderator, event, rowsOf(1, 2));
  expect(await comingPlans(moderator)).toHaveLength(1);

  expect(await comingPlans(member)).toEqual([]);
  expect(outcomeOf(await member.get(`/zephyr/events/${event}/seats`))).toBe('unknown_event');
  const path = await seatPath(moderator, event, 'A1');
  expect(outcomeOf(await member.post(path))).toBe('unknown_event');
  expect(outcomeOf(await member.delete(path))).toBe('unknown_event');
});
