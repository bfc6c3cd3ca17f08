import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startClub } from '../../testing/startClub';
import { contains, queryRows } from './queries';

test('a search ignores case in any script and locale, and takes every sign literally', async () => {
  const { db } = (await startClub()).context;
  const signs = '***: (?i) [a-z]{2} \\d.+ ^$| %_ 🎮';
  const cases = [
    ['Zoë', 'ZOË', true],
    ['ЖУК', 'жук', true],
    ['Straße', 'STRAß', true],
    [signs, signs, true],
    ['abc', 'a.c', false],
    ['abc', 'a%', false],
    ['abc', '', true],
  ];
  for (const [stored, typed, found] of cases) {
    const matches = contains(sql`(${stored}::text collate "C")`, typed);
    expect(await queryRows(db, sql`select ${matches} as found`), typed).toEqual([{ found }]);
  }
});
