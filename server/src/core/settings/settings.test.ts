import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { packagePath } from '../packagePath';
import { readEnvironment } from './readEnvironment';
import type { Settings } from './settings';
import { parseSettings } from './settings';
import { variables } from './variables';

const [A, B] = ['123456789012345678', '223456789012345678'];
const CLEAN = `CLUB_NAME=Café Zéro\nPORT=8080\nADMIN_DISCORD_IDS=${A},${B}\n`;

function settingsFrom(bytes: string | Buffer, environment = {}): Settings {
  const file = join(temporaryFolder(), '.env');
  writeFileSync(file, bytes);
  return parseSettings(readEnvironment(file, environment));
}

test.each([
  ['as it is', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['in Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['with quotes', CLEAN.replace(/=(.*)/g, '="$1"')],
  ['with typographic quotes', CLEAN.replace(/=(.*)/g, '=“$1”')],
  ['with stray spaces', CLEAN.replace(/(.*)=(.*)/g, '  $1 = $2\u00A0 ').replace(',', ' , ')],
  ['with export and comments', CLEAN.replace(/(.+)/g, 'export $1 # note')],
  ['with an invisible mark after an id', CLEAN.replace(B, `${B}\u200E`)],
  ['with an empty value', `${CLEAN}DATABASE_URL=\n`],
])('reads a .env %s', (_how, bytes) => {
  expect(settingsFrom(bytes)).toMatchObject({
    clubName: 'Café Zéro',
    port: 8080,
    publicUrl: 'http://localhost:8080',
    adminDiscordIds: [A, B],
    databaseUrl: undefined,
  });
});

test.each([
  [String.raw`"C:\Users\robin\new club"`, String.raw`C:\Users\robin\new club`],
  ['C# Club # the brand', 'C# Club'],
  ['"Club #1"# the brand', 'Club #1'],
  ['100% p%40ss', '100% p%40ss'],
])('reads the value %s as it was meant', (written, meant) => {
  expect(settingsFrom(`## Brand\nCLUB_NAME=${written}\n`).clubName).toBe(meant);
});

test('lets the environment win over the file', () => {
  expect(settingsFrom(CLEAN, { PORT: '9090' }).port).toBe(9090);
});

test('names every missing or wrong setting at once', () => {
  const environment = {
    CLUB_TIME_ZONE: 'Europe/Amsterdan',
    DISCORD_GUILD_ID: '12345',
    DISCORD_ROLE_BOARD: `${A},Board`,
    PORT: '80a',
    PUBLIC_URL: 'https://club.example/app',
  };
  for (const expected of [
    'CLUB_TIME_ZONE is "Europe/Amsterdan"',
    'DISCORD_GUILD_ID holds "12345"',
    'DISCORD_ROLE_BOARD holds "Board"',
    'PORT is "80a"',
    'PUBLIC_URL must have no path',
    'DISCORD_CLIENT_SECRET is not set',
  ]) {
    expect(() => parseSettings(environment, { needsDiscord: true })).toThrow(expected);
  }
});

test.each([
  'postgres://host:5432/club?user=me@corp',
  'postgres://me:secret@host/club?password=p@ss',
])('takes %s as it is', (DATABASE_URL) =>
  expect(parseSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL),
);

test.each(['a/b', 'a?b', 'a?b=c', '12#ab', 'a@b#c'])(
  'asks to encode the password %s',
  (password) => {
    const read = (written: string) =>
      parseSettings({ DATABASE_URL: `postgres://club:${written}@localhost:5432/club?ssl=true` });
    expect(() => read(password)).toThrow('DATABASE_URL has a /, ? or # in its password');
    expect(read(encodeURIComponent(password)).databaseUrl).toContain('@localhost');
  },
);

test('has every setting in its reference', () => {
  const reference = readFileSync(packagePath('docs/settings.md'), 'utf8');
  const names = Object.keys(variables.shape);
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});
