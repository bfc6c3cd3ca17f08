import { expect, it } from 'vitest';
import { type EventPlan, endDay, formatTimes, refusePlan, weeklyDates } from './events';

const date = '2027-03-22';

it.each<[Omit<EventPlan, 'date'>, string | undefined]>([
  [{ formLink: 'https://forms.example/a?b=c' }, undefined],
  [{ formLink: '' }, undefined],
  [{ formLink: 'javascript:alert(1)' }, 'formLink'],
  [{ formLink: 'forms.example' }, 'formLink'],
  [{ formLink: 'https://forms.example/a\nb' }, 'formLink'],
  [{ startTime: '22:00', endTime: '02:00' }, undefined],
  [{ endTime: '22:00' }, 'startTime'],
  [{ startTime: '22:00', endTime: '22:00' }, 'endTime'],
  [{ repeatUntil: '2028-03-22' }, undefined],
  [{ repeatUntil: '2027-03-21' }, 'repeatUntil'],
  [{ repeatUntil: '2028-03-27' }, 'repeatUntil'],
])('finds the wrong field of %j', (plan, field) => {
  expect(refusePlan({ date, ...plan })?.field).toBe(field);
});

it('repeats on the same weekday across a clock change, last day included', () => {
  expect(weeklyDates({ date, repeatUntil: '2027-04-05' })).toEqual([
    date,
    '2027-03-29',
    '2027-04-05',
  ]);
  expect(weeklyDates({ date })).toEqual([date]);
});

it('ends a night event on the next day', () => {
  expect(endDay({ date, startTime: '22:00', endTime: '02:00' })).toBe('2027-03-23');
  expect(endDay({ date, startTime: '19:00', endTime: '22:00' })).toBe(date);
});

it('writes as much of the times as there is', () => {
  expect(formatTimes({ startTime: '19:00', endTime: '22:00' })).toBe('19:00–22:00');
  expect(formatTimes({ startTime: '19:00' })).toBe('19:00');
  expect(formatTimes({})).toBeNull();
});
