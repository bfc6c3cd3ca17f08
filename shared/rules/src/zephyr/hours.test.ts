import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../common/calendar';
import { refuseRules } from './changingRules';
import { DEFAULT_RULES } from './clubRules';
import { hoursOf, peakUnits, spanOfSitting, timesOf } from './hours';

const SEEDED = { seed: 17, numRuns: 200 };
const HALF_HOUR = 30;

/** Up to a day less half an hour long, and on the half hour so that many touch. */
const hours = fc
  .record({ start: fc.nat(47), length: fc.integer({ min: 1, max: 47 }) })
  .map(({ start, length }) => ({ start: start * HALF_HOUR, end: (start + length) * HALF_HOUR }));

const use = fc.record({
  day: fc.nat(2),
  hours: fc.option(hours),
  amount: fc.integer({ min: 1, max: 5 }),
});

function halfHoursOf({
  day,
  hours,
}: {
  day: number;
  hours: { start: number; end: number } | null;
}): number[] {
  const { start, end } = hours ?? { start: 0, end: 1440 };
  return Array.from(
    { length: (end - start) / HALF_HOUR },
    (_, step) => day * 48 + start / HALF_HOUR + step,
  );
}

it('finds the peak that counting every half hour finds', () => {
  fc.assert(
    fc.property(fc.array(use), use, (uses, during) => {
      const counts = halfHoursOf(during).map((step) =>
        uses.reduce((sum, one) => sum + (halfHoursOf(one).includes(step) ? one.amount : 0), 0),
      );
      const dated = (one: typeof during) => ({ ...one, date: addDays('2026-12-30', one.day) });
      expect(peakUnits(uses.map(dated), dated(during))).toBe(Math.max(...counts));
    }),
    SEEDED,
  );
});

it('refuses exactly the slots that share a half hour of the week', () => {
  const slot = fc.record({ day: fc.integer({ min: 1, max: 7 }), hours: fc.option(hours) });
  fc.assert(
    fc.property(fc.array(slot, { maxLength: 5 }), (slots) => {
      const taken = slots.flatMap(halfHoursOf).map((step) => step % (7 * 48));
      const drafts = slots.map((one) => ({ weekday: one.day, ...timesOf(one.hours) }));
      const refusals = refuseRules({ ...DEFAULT_RULES, slots: drafts }, DEFAULT_RULES);
      expect(refusals.length > 0).toBe(new Set(taken).size < taken.length);
    }),
    SEEDED,
  );
});

it.each([
  ['Europe/Amsterdam', '2027-03-27'],
  ['Europe/Amsterdam', '2026-10-24'],
  ['America/Santiago', '2026-09-05'],
  ['Australia/Lord_Howe', '2026-10-03'],
])('keeps times in their order when the clocks of %s change after %s', (timeZone, date) => {
  const instants = Array.from({ length: 48 }, (_, step) => {
    const start = 20 * 60 + step * 15;
    return spanOfSitting({ date, hours: { start, end: start + 15 } }, timeZone).start.getTime();
  });
  expect(instants).toEqual([...instants].sort((a, b) => a - b));
});

it('ends a night on the next morning, however long the clocks make it', () => {
  const night = { date: '2026-10-24', hours: hoursOf({ from: '22:00', to: '04:00' }) };
  expect(spanOfSitting(night, 'Europe/Amsterdam')).toEqual({
    start: new Date('2026-10-24T20:00Z'),
    end: new Date('2026-10-25T03:00Z'),
  });
});
