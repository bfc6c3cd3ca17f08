import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readTerm } from './readTerm';

const ROWS = [
  ['title', 'date', 'start', 'end', 'location', 'description', 'capacity', 'open'],
  [
    'Soirée “rétro”',
    '2027-01-15',
    '19:30',
    '23:00',
    'Café',
    'Entrée: 5 €; jeux, pâtes',
    '24',
    'yes',
  ],
  ['LAN', '2027-02-20', '', '', 'Hall', 'It’s long.\nBring a "cable".', '', 'no'],
];

function csv(rows, separator = ',', end = '\r\n') {
  const cell = (text) => (/[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => row.map(cell).join(separator)).join(end) + end;
}

const read = (text, order?) => readTerm(Buffer.from(text), order);
const withoutRows = ({ events, problems }) => ({
  problems,
  events: events.map(({ row, ...event }) => event),
});
const readCell = (column, cell, order?) => {
  const row = { title: 'Quiz', date: '2027-01-15', [column]: cell };
  const { events, problems } = read(csv([Object.keys(row), Object.values(row)]), order);
  return events[0] ?? problems.map(({ message }) => message).join();
};

it('reads a clean file', () => {
  expect(read(csv(ROWS))).toMatchObject({
    problems: [],
    events: [
      {
        row: 2,
        title: 'Soirée “rétro”',
        startTime: '19:30',
        endTime: '23:00',
        capacity: 24,
        isOpenEvent: true,
      },
      {
        row: 3,
        date: '2027-02-20',
        startTime: null,
        description: 'It’s long.\nBring a "cable".',
        capacity: null,
        isOpenEvent: false,
      },
    ],
  });
});

it.each(
  Object.entries({
    semicolons: Buffer.from(csv(ROWS, ';')),
    'a byte order mark': Buffer.from(`\ufeff${csv(ROWS)}`),
    'Windows-1252': iconv.encode(csv(ROWS, ';'), 'windows-1252'),
    'UTF-16 with tabs': iconv.encode(csv(ROWS, '\t'), 'utf-16'),
    'old Mac line ends': Buffer.from(csv(ROWS, ',', '\r')),
    'a title and empty rows': Buffer.from(
      `Spring term, by title;;\n\n${csv([ROWS[0], ['', ''], ROWS[1], [], ROWS[2]], ';')}`,
    ),
    "Excel's line for the separator": Buffer.from(`sep=;\r\n${csv(ROWS, ';')}`),
    'other capitals and order': Buffer.from(
      csv(
        ROWS.map((row, at) =>
          row.toReversed().map((cell) => (at ? cell : ` ${cell.toUpperCase()} `)),
        ),
        ';',
      ),
    ),
    'an empty first column': Buffer.from(
      csv(
        ROWS.map((row) => ['', ...row]),
        '\t',
      ),
    ),
    'its header twice': Buffer.from(csv([ROWS[0], ROWS[1], ROWS[0], ROWS[2]])),
    'decomposed accents': Buffer.from(csv(ROWS).normalize('NFD')),
  }),
)('gives the same events for a file with %s', (_, file) => {
  expect(withoutRows(readTerm(file))).toEqual(withoutRows(read(csv(ROWS))));
});

describe('dates', () => {
  it.each([
    ...['2027/1/15', '15-01-2027', '15/1/27', '15.01.2027', '15. 1. 2027', '1/15/2027', '20270115'],
    ...['15 Jan 2027', '15-Jan-27', 'Jan 15, 2027', 'Friday, January 15th, 2027', 'Fri 15/01/2027'],
    ...['15. Januar 2027', 'ven. 15 janv. 2027', '15 de enero de 2027', '2027-01-15 00:00:00'],
  ])('reads %s', (cell) => {
    expect(readCell('date', cell)).toMatchObject({ date: '2027-01-15', startTime: null });
  });

  it('takes the start from a date that has a time', () => {
    expect(readCell('date', '1/15/2027 7:30 PM')).toMatchObject({ startTime: '19:30' });
  });

  it('never guesses between the day and the month', () => {
    expect(readCell('date', '03/04/2027')).toContain('could be 3 April or 4 March');
    expect(readCell('date', '03/04/2027', 'dmy')).toMatchObject({ date: '2027-04-03' });
    expect(readCell('date', '03/04/2027', 'mdy')).toMatchObject({ date: '2027-03-04' });
    expect(readCell('date', '04/04/2027')).toMatchObject({ date: '2027-04-04' });
    expect(readCell('date', '1/15/2027', 'dmy')).toContain('does not have its day first');
  });
});

it.each([
  ['7:30 PM', '19:30'],
  ['7:30\u202fpm', '19:30'],
  ['7 p.m.', '19:00'],
  ['12:15 AM', '00:15'],
  ['12:00:00 PM', '12:00'],
  ['9:05', '09:05'],
  ['19.30', '19:30'],
  ['19h30', '19:30'],
  ['19:30 Uhr', '19:30'],
  ['24:00', '00:00'],
])('reads the time %s', (cell, startTime) => {
  expect(readCell('start', cell)).toMatchObject({ startTime });
});

it.each([
  ['capacity', '1,000', { capacity: 1000 }],
  ['capacity', '24,00', { capacity: 24 }],
  ['open', 'WAAR', { isOpenEvent: true }],
  ['open', 'FALSE', { isOpenEvent: false }],
  ['End Date', '17 Jan 2027', { endDate: '2027-01-17' }],
])('reads the %s %s', (column, cell, expected) => {
  expect(readCell(column, cell)).toMatchObject(expected);
});

it.each([
  ['date', '30/02/2027', 'is no day of the calendar'],
  ['date', '15-Jan', 'has no year'],
  ['date', '46402', 'is a number'],
  ['date', 'soon', 'Write it like 2027-01-31'],
  ['date', '', 'The date is missing'],
  ['title', '\u3164', 'The title is missing'],
  ['title', 'x'.repeat(101), 'longer than 100 characters'],
  ['start', '7', 'Write it like 19:30'],
  ['start', '19:30 PM', 'Write it like 19:30'],
  ['end', '22:00', 'An end time needs a start time'],
  ['capacity', '2.5', 'a whole number'],
  ['open', 'maybe', 'yes or no'],
])('names what is wrong with the %s "%s"', (column, cell, message) => {
  expect(readCell(column, cell)).toContain(message);
});

it.each([
  ['', 1, 'no column headed "title"'],
  ['Term\ntitle;day\nQuiz;2027-01-15', 2, 'no column headed "date"'],
  ['title,date,Date\nQuiz,2027-01-15,2027-01-16', 1, 'Two columns are headed "date"'],
  ['title,date\n', 1, 'no events'],
  ['title,date\n"A\nB",2027-01-15\n\n"Quiz,2027-01-16', 4, 'never closed'],
  ['title,date,location\nQuiz,2027-01-15,Hall 2, upstairs', 2, 'more cells than the header'],
  ['PK\x03\x04\x14\0\x06\0[Content_Types].xml', 1, 'not a CSV file'],
  [`title,date\n${'Quiz,2027-01-15\n'.repeat(501)}`, 502, '500 events at most'],
  [`title,date${'\n'.repeat(20_000)}`, 10_001, '10,000 rows at most'],
])('names the row and the cause of a bad file (%#)', (text, row, message) => {
  expect(read(text).problems).toEqual([{ row, message: expect.stringContaining(message) }]);
});
