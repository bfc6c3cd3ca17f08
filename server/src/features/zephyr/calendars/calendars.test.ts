import ICAL from 'ical.js';
import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { book, join, planEvent, startTraining, TUESDAY } from '../testing';
import { clubFeed } from './feeds';

function parse(calendar: unknown): ICAL.Event[] {
  const root = new ICAL.Component(ICAL.parse(String(calendar)));
  return root.getAllSubcomponents('vevent').map((component) => new ICAL.Event(component));
}

it('writes any title and place so that they parse back, in lines of 75 bytes', async () => {
  const { club, board } = await startTraining(1);
  const plan = { title: '🎮'.repeat(40), location: 'Room 2, Hall; B', date: '2027-03-01' };
  const description = 'One\r\nEND:VEVENT\u0007 \\n two';
  await planEvent(board, {
    ...plan,
    description,
    isOpen: false,
    formLink: 'https://forms.example',
  });

  const { headers, bytes } = await club.visitor().get('/zephyr/calendar.ics');
  const text = String(bytes);
  expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(text).toMatch(/END:VCALENDAR\r\n$/);
  expect(text).not.toContain('forms.example');
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);

  const [event, ...others] = parse(text);
  expect(others).toEqual([]);
  expect([event?.summary, event?.location]).toEqual([plan.title, plan.location]);
  expect(event?.description).toContain('One\nEND:VEVENT \\n two');
  expect([`${event?.startDate}`, `${event?.endDate}`]).toEqual(['2027-03-01', '2027-03-02']);
});

it('times a night across the clock change, and keeps its identity through an edit', async () => {
  const { club, board } = await startTraining(1);
  const id = await planEvent(board, { date: '2026-10-24', startTime: '20:00', endTime: '08:00' });
  const download = async () =>
    parse((await club.visitor().get(`/zephyr/events/${id}/calendar.ics`)).body);

  const [before] = await download();
  expect(`${before?.startDate} ${before?.endDate}`).toBe(
    '2026-10-24T18:00:00Z 2026-10-25T07:00:00Z',
  );
  await board.patch(`/zephyr/events/${id}`, { location: 'Main Hall' });
  const [after] = await download();
  expect([after?.uid, before?.sequence, after?.sequence]).toEqual([before?.uid, 0, 1]);
});

it("serves one's own plans at a private address, until it is replaced or revoked", async () => {
  const { club, board, pcSet } = await startTraining(5);
  const member = await club.signIn('member');
  const full = await planEvent(board, { title: 'Full', capacity: 1 });
  await join(board, full);
  await join(member, full);
  await join(member, await planEvent(board));
  await book(board, pcSet, TUESDAY, 2);
  await book(member, pcSet, TUESDAY);
  const subscribe = (url: string | null) => club.visitor().fetch(String(url));

  expect((await member.get('/zephyr/feed')).body).toEqual({ url: null });
  const first = await answerOf('createFeed', member.post('/zephyr/feed'));
  expect((await member.get('/zephyr/feed')).body).toEqual(first);
  const entries = parse((await subscribe(first.url)).body);
  expect(entries.map(({ summary }) => summary)).toEqual(['Game Night', 'Training: PC Set']);

  const second = await answerOf('createFeed', member.post('/zephyr/feed'));
  expect((await subscribe(first.url)).status).toBe(404);
  expect((await subscribe(second.url)).status).toBe(200);
  await member.delete('/zephyr/feed');
  expect((await subscribe(second.url)).status).toBe(404);
});

it('gives every timed entry a length, also where the clocks skip its start', async () => {
  const { board } = await startTraining(1);
  await planEvent(board, { date: '2027-03-27', startTime: '20:00' });
  await planEvent(board, { date: '2027-03-28', startTime: '02:30', endTime: '03:15' });
  const entries = parse((await board.get('/zephyr/calendar.ics')).body);
  expect(entries.map(({ duration }) => `${duration}`)).toEqual(['PT4H', 'PT45M']);
});

it("escapes the club's name, and gives an empty feed a component", async () => {
  const { board } = await startTraining(1, { settings: { clubName: 'Pixels, Dice; \\o/' } });
  const text = String((await board.get('/zephyr/calendar.ics')).body);
  expect(text).toContain('\r\nNAME:Pixels\\, Dice\\; \\\\o/ events\r\n');
  expect(new ICAL.Component(ICAL.parse(text)).getAllSubcomponents()).toHaveLength(1);
});

it('builds the feed once per change, and answers 304 until then', async () => {
  const { club, board } = await startTraining(1);
  const id = await planEvent(board);
  const builds = await Promise.all([1, 2, 3].map(() => clubFeed(club.context, club.url)));
  expect(new Set(builds).size).toBe(1);

  let etag = '';
  async function poll(): Promise<number> {
    const { status, headers } = await club
      .visitor()
      .fetch(`${club.url}/v1/zephyr/calendar.ics`, { headers: { 'if-none-match': etag } });
    etag = headers.get('etag') ?? '';
    return status;
  }
  expect(await poll()).toBe(200);
  await join(board, id);
  expect(await poll()).toBe(304);
  for (const change of [
    () => board.patch(`/zephyr/events/${id}`, { title: 'Quiz' }),
    () => planEvent(board),
    () => board.delete(`/zephyr/events/${id}`),
  ]) {
    await change();
    expect([await poll(), await poll()]).toEqual([200, 304]);
  }
});
