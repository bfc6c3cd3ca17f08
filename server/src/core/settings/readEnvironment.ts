import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../decodeText';

export type Environment = Record<string, string | undefined>;

/**
 * dotenv would read the `\r` of `"C:\Users\robin"` as a line break, and cut `C# Club` short. So it
 * gets backslashes, and each `#` that touches a word, in percent-encoding.
 */
function parseLiterally(text: string): [string, string][] {
  const encoded = text.replace(/[%\\]|(?<=[^\s"'])#/g, encodeURIComponent);
  return Object.entries(parse(encoded)).map(([name, value]) => [name, decodeURIComponent(value)]);
}

/** Drops spaces, the invisible marks that chat apps add to copied ids, and typographic quotes. */
function tidy(value: string): string {
  return value
    .replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '')
    .replace(/^[“„‘](.*)[”“’]$/u, '$1')
    .trim()
    .normalize('NFC');
}

/** The `.env` file under the real environment. An empty value counts as unset. */
export function readEnvironment(file = '.env', variables: Environment = process.env): Environment {
  const fromFile = existsSync(file) ? parseLiterally(decodeText(readFileSync(file))) : [];
  const entries = [...fromFile, ...Object.entries(variables)]
    .map(([name, value]) => [name, tidy(value ?? '')])
    .filter(([, value]) => value !== '');
  return Object.fromEntries(entries);
}
