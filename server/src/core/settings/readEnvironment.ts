import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';

export type Environment = Record<string, string | undefined>;

// Notepad and PowerShell save UTF-16, or UTF-8 behind a byte order mark. The decoder drops the mark.
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'feff') return new TextDecoder('utf-16le').decode(bytes.swap16());
  if (mark === 'fffe') return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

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
  const fromFile = existsSync(file) ? parseLiterally(decode(readFileSync(file))) : [];
  const entries = [...fromFile, ...Object.entries(variables)]
    .map(([name, value]) => [name, tidy(value ?? '')])
    .filter(([, value]) => value !== '');
  return Object.fromEntries(entries);
}
