import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import { answerOf } from '../../../testing/answerOf';
import type { SignedIn } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { givePartner } from '../../pokebot/testing';
import { eventOf, inboxOf, join, leave, planEvent } from '../testing';
import { experienceOf } from './testing';

const FRIDAY_NOON = '2026-10-23T10:00:00Z';
const SATURDAY = '2026-10-24T10:00:00Z';
const QUESTIONS = [
  { label: 'Pizza?', required: true, choices: ['Vegan', 'Ham'] },
  { label: '=Notes' },
];

async function startEvent(plan: Partial<Schemas['NewEvent']> = {}) {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const [first, second] = [await club.signIn('member'), await club.signIn('member')];
  const id = await planEvent(moderator, plan);
  const path = `/zephyr/events/${id}`;
  const [pizza = 0, notes = 0] = (await eventOf(moderator, id)).questions?.map((q) => q.id) ?? [];
  return {
    ...{ club, moderator, first, second, id, path, pizza, notes },
    signUp: (who: SignedIn, answers: object) =>
      who.post('/zephyr/events/join', { eventId: id, answers }),
    guests: () => answerOf('listGuests', moderator.get(`${path}/attendees`)),
    checkIn: (who: SignedIn, query = '', helper = moderator) =>
      helper.put(`${path}/attendees/${who.user.id}/check-in${query}`),
  };
}

it('takes only answers that fit, shows them to their author, and lets them change until the start', async () => {
  const { club, first, second, id, path, pizza, notes, signUp, guests } = await startEvent({
    questions: QUESTIONS,
    startTime: '12:00',
  });
  const change = (answers: object) => first.patch(`${path}/answers`, { answers });

  for (const answers of [{}, { [pizza]: ' ' }, { [pizza]: 'Tuna' }]) {
    const refused = await signUp(first, answers);
    expect(refused).toMatchObject({ status: 400, body: { field: `answers.${pizza}` } });
  }
  expect(outcomeOf(await signUp(first, { [pizza]: 'Ham', 1: 'x' }))).toContain('unknown_question');
  expect(outcomeOf(await change({ [pizza]: 'Ham' }))).toContain('not_joined');

  await answerOf('joinEvent', signUp(first, { [pizza]: 'Ham', [notes]: 'A secret' }));
  await answerOf('joinEvent', join(first, id));
  await answerOf('changeAnswers', change({ [pizza]: 'Vegan' }));
  expect((await eventOf(first, id)).answers).toEqual({ [pizza]: 'Vegan', [notes]: 'A secret' });
  await signUp(second, { [pizza]: 'Ham' });
  for (const read of [path, '/zephyr/events', `${path}/attendees`, `${path}/attendees.csv`]) {
    expect(JSON.stringify((await second.get(read)).body)).not.toContain('A secret');
  }

  await answerOf('joinEvent', signUp(first, { [notes]: '' }));
  club.clock.set(FRIDAY_NOON);
  expect(outcomeOf(await change({ [pizza]: 'Ham' }))).toContain('event_started');
  expect(outcomeOf(await signUp(first, { [pizza]: 'Ham' }))).toContain('event_started');
  expect((await guests()).attendees[0]?.answers).toEqual({ [pizza]: 'Vegan' });
});

it('keeps answers through a rewording, and deletes them with their question or author', async () => {
  const { moderator, first, path, pizza, notes, signUp, guests } = await startEvent({
    questions: QUESTIONS,
  });
  await signUp(first, { [pizza]: 'Ham', [notes]: 'Late' });
  const ask = (questions: object[]) => moderator.patch(path, { questions });

  expect((await ask([{ label: 'A' }, { label: 'a' }])).body).toMatchObject({
    field: 'questions.1.label',
  });
  expect((await ask([{ id: 1, label: 'A' }])).body).toMatchObject({ field: 'questions.0.id' });
  await answerOf('updateEvent', ask([{ label: 'Size?' }, { id: pizza, label: 'Food?' }]));
  expect((await guests()).attendees[0]?.answers).toEqual({ [pizza]: 'Ham' });
  expect(JSON.stringify((await first.get('/user/data')).body)).toContain(
    '"answers":[{"question":"Food?","answer":"Ham"}]',
  );

  await first.delete('/user/data', { username: first.user.username });
  expect((await guests()).attendees).toEqual([]);
});

it('exports attendees and waitlist for a spreadsheet, in which nothing runs', async () => {
  const { moderator, first, second, path, pizza, notes, signUp } = await startEvent({
    questions: QUESTIONS,
    capacity: 1,
  });
  await signUp(first, { [pizza]: 'Ham', [notes]: '=1+1' });
  await signUp(second, { [pizza]: 'Vegan', [notes]: 'Zoë, "the"\nsecond' });
  const room = moderator.put(`${path}/seats`, { seats: [{ label: 'A1', x: 0, y: 0 }] });
  await first.post(`${path}/seats/${Object((await room).body).seats[0].id}`);

  const { body, bytes, headers } = await moderator.get(`${path}/attendees.csv`);
  const [one, other] = [first.user.username, second.user.username];
  expect(parse(String(body), { bom: true })).toEqual([
    ['Name', 'Username', 'Status', 'Waitlist position', 'Seat', 'Checked in', 'Pizza?', "'=Notes"],
    [one, one, 'Attending', '', 'A1', '', 'Ham', "'=1+1"],
    [other, other, 'Waitlist', '1', '', '', 'Vegan', 'Zoë, "the"\nsecond'],
  ]);
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const european = await moderator.get(`${path}/attendees.csv?separator=semicolon`);
  expect(european.body).toContain(`"Attending";;"A1";;"Ham";"'=1+1"\r\n`);
});

it('lets an organiser give and take places, and write to those who have one', async () => {
  const { moderator, first, second, id, path, guests } = await startEvent({ capacity: 1 });
  await join(first, id);
  await join(second, id);

  const sent = await moderator.post(`${path}/messages`, { text: 'Use the <back> door' });
  expect(sent.body).toMatchObject({ recipients: 1 });
  expect(await inboxOf(first)).toEqual(['About Game Night: Use the <back> door']);
  expect([await inboxOf(second), (await eventOf(second, id)).messages]).toEqual([[], undefined]);

  await answerOf('givePlace', moderator.put(`${path}/attendees/${second.user.id}`));
  expect((await guests()).attendees).toHaveLength(2);
  expect(await inboxOf(second)).toEqual([expect.stringMatching(/^You have a place/)]);
  expect((await eventOf(second, id)).messages).toMatchObject([{ text: 'Use the <back> door' }]);

  await moderator.delete(`${path}/attendees/${first.user.id}`);
  expect((await inboxOf(first)).at(-1)).toMatch(/^Off the list: Game Night/);
});

it('knows a ticket only at its own event, and checks its holder in once', async () => {
  const { club, moderator, first, second, id, path, checkIn } = await startEvent();
  const helper = await club.signIn('board');
  await join(first, id);
  const { ticket = '' } = await eventOf(first, id);
  const forged = ticket.replace(/^\d+/, `${second.user.id}`);
  const elsewhere = `/zephyr/events/${await planEvent(moderator)}`;

  const holder = await answerOf('readTicket', moderator.get(`${path}/tickets/${ticket}`));
  expect(holder.user_id).toBe(first.user.id);
  for (const wrong of [`${path}/tickets/${forged}`, `${elsewhere}/tickets/${ticket}`]) {
    expect((await moderator.get(wrong)).status).toBe(404);
  }
  expect(outcomeOf(await checkIn(first))).toContain('event_not_started');

  club.clock.set(FRIDAY_NOON);
  const both = await Promise.all([checkIn(first), checkIn(first, '', helper)]);
  expect(both.map(({ body }) => Object(body).already).sort()).toEqual([false, true]);
  await first.post('/auth/refresh');
  expect((await eventOf(first, id)).checkedIn).toBe(true);
  await moderator.delete(`${path}/attendees/${first.user.id}/check-in`);
  expect((await eventOf(first, id)).checkedIn).toBe(false);

  await leave(first, id);
  expect(outcomeOf(await checkIn(first))).toContain('no_place');
  expect(outcomeOf(await checkIn(first, '?admit=true'))).toBe('ok');
});

it.each([
  ['', [true, false]],
  ['?came=everyone', [true, true]],
])('confirming with "%s" after check-ins pays %j', async (query, paid) => {
  const { club, moderator, first, second, id, path, checkIn, guests } = await startEvent();
  const xpOf = (who: SignedIn) => experienceOf(club, who);
  for (const who of [first, second]) {
    await givePartner(club.context, who.user);
    await join(who, id);
  }
  club.clock.set(SATURDAY);
  await answerOf('checkInGuest', checkIn(first));
  const before = [await xpOf(first), await xpOf(second)];

  await answerOf('confirmEvent', moderator.post(`${path}${query}`));
  expect([(await xpOf(first)) !== before[0], (await xpOf(second)) !== before[1]]).toEqual(paid);
  expect((await guests()).attendees.map(({ absent }) => !absent)).toEqual(paid);
  expect((await eventOf(moderator, id)).attendeesCount).toBe(paid.filter(Boolean).length);
});
