import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './decodeText';

const SHORT = ['Pokémon Cup', 'Señor Kart', 'Zoë’s quiz', 'LAN – €5', 'São João', 'Café'];

it.each(['utf8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'])(
  'reads a file of two short lines in %s',
  (encoding) => {
    const texts = SHORT.map((title) => `title;date\r\n${title};2027-01-15\r\n`);
    expect(texts.map((text) => decodeText(iconv.encode(text, encoding)))).toEqual(texts);
  },
);
