import { expect, it } from 'vitest';
import { type EventPlan, formLinkOf, refusePlan, weeklyDates } from './events';

const date = '2027-03-22';

it.each<[Omit<EventPlan, 'date'>, string | undefined]>([
  [{ formLink: 'https://forms.example/a?b=c' }, undefined],
  [{ formLink: '' }, undefined],
  [{ formLink: 'javascript:alert(1)' }, 'formLink'],
  [{ formLink: 'forms.example' }, undefined],
  [{ formLink: 'ask the board' }, 'formLink'],
  [{ formLink: 'board@club.example' }, 'formLink'],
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

it.each([
  ['forms.example.org/x', 'https://forms.example.org/x'],
  [' www.example.org:8443?a=b ', 'https://www.example.org:8443?a=b'],
  ['http://forms.example/x', 'http://forms.example/x'],
  [' ', null],
])('reads the form link %j', (typed, link) => {
  expect(formLinkOf(typed)).toBe(link);
});
