import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, dayAt } from '../common/calendar';
import { dateFormat } from '../common/dateFormat';
import { refuseConfirm, refuseJoin, refuseLeave } from './events';
import { formatTimes, hasStarted, lastDay, spanOf, type Timing } from './span';

const AMSTERDAM = 'Europe/Amsterdam';
const HOUR = 3_600_000;

it.each<[Timing, string, string]>([
  [{ date: '2027-06-12' }, '06-11T22:00', '06-12T22:00'],
  [{ date: '2027-06-12', startTime: '20:00' }, '06-12T18:00', '06-12T22:00'],
  [{ date: '2027-06-12', startTime: '20:00', endTime: '08:00' }, '06-12T18:00', '06-13T06:00'],
  [{ date: '2027-06-12', startTime: '20:00', endTime: '00:00' }, '06-12T18:00', '06-12T22:00'],
  [{ date: '2027-06-11', endDate: '2027-06-13' }, '06-10T22:00', '06-13T22:00'],
  [
    { date: '2027-06-11', endDate: '2027-06-13', startTime: '20:00', endTime: '08:00' },
    '06-11T18:00',
    '06-13T06:00',
  ],
  [{ date: '2027-03-28', startTime: '02:30', endTime: '03:15' }, '03-28T01:30', '03-28T02:15'],
  [{ date: '2027-10-31' }, '10-30T22:00', '10-31T23:00'],
])('spans %j', (timing, start, end) => {
  expect(spanOf(timing, AMSTERDAM)).toEqual({
    start: new Date(`2027-${start}Z`),
    end: new Date(`2027-${end}Z`),
  });
});

it('writes as much of the times as there is', () => {
  expect(formatTimes({ startTime: '19:00', endTime: '22:00' })).toBe('19:00–22:00');
  expect(formatTimes({ startTime: '19:00' })).toBe('19:00');
  expect(formatTimes({})).toBeNull();
});

// Clocks change at night, at midnight, just before it, by half an hour, and not at all.
const clockChanges = fc.constantFrom(
  [AMSTERDAM, '2027-03-28'],
  [AMSTERDAM, '2027-10-31'],
  ['America/Santiago', '2027-09-05'],
  ['America/Santiago', '2027-04-04'],
  ['America/Nuuk', '2027-03-28'],
  ['Australia/Lord_Howe', '2027-10-03'],
  ['Pacific/Kiritimati', '2028-01-01'],
);
const times = fc
  .tuple(fc.constantFrom('00', '01', '02', '03', '12', '23'), fc.constantFrom('00', '15', '45'))
  .map((parts) => parts.join(':'));
const plans = fc
  .record({
    change: clockChanges,
    shift: fc.integer({ min: -2, max: 1 }),
    extraDays: fc.constantFrom(0, 0, 0, 1, 2),
    startTime: fc.option(times),
    endTime: fc.option(times),
  })
  .filter(({ startTime, endTime }) => !endTime || (startTime !== null && startTime !== endTime))
  .map(({ change: [timeZone, day], shift, extraDays, startTime, endTime }) => {
    const date = addDays(day, shift);
    const endDate = extraDays > 0 ? addDays(date, extraDays) : null;
    return { timeZone, event: { date, endDate, startTime, endTime, isOpenEvent: true } };
  });
const SEEDED = { seed: 20_270_328, numRuns: 600 };

it("ends after it starts, and starts when the club's clocks first reach its time", () => {
  fc.assert(
    fc.property(plans, ({ event, timeZone }) => {
      const { start, end } = spanOf(event, timeZone);
      const onTheClock = (at: Date) =>
        `${dayAt(at, timeZone)} ${dateFormat({ timeStyle: 'short', timeZone }).format(at)}`;
      const written = `${event.date} ${event.startTime ?? '00:00'}`;

      expect(end > start).toBe(true);
      expect(onTheClock(start) >= written).toBe(true);
      expect(onTheClock(new Date(start.getTime() - HOUR - 1)) < written).toBe(true);
      expect(dayAt(new Date(end.getTime() - HOUR - 1), timeZone) <= lastDay(event)).toBe(true);
    }),
    SEEDED,
  );
});

it('can be joined and left until its end, and confirmed from then on', () => {
  const offsets = fc.oneof(fc.constantFrom(-1, 0), fc.integer({ min: -72 * HOUR, max: 72 * HOUR }));
  fc.assert(
    fc.property(plans, offsets, ({ event, timeZone }, offset) => {
      const now = new Date(spanOf(event, timeZone).end.getTime() + offset);
      const moment = { now, timeZone };
      const isOver = offset >= 0;

      expect(refuseJoin(event, null, moment) !== null).toBe(isOver);
      expect(refuseLeave(event, moment) !== null).toBe(isOver);
      expect(refuseConfirm(event, moment) === null).toBe(isOver);
      if (isOver) expect(hasStarted(event, moment)).toBe(true);
    }),
    SEEDED,
  );
});
