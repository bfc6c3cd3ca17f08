import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** What Notepad, PowerShell and Excel save. With more to choose from, a short file is misread. */
const detectEncodings = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, detect(bytes, { detectEncodings }).encoding ?? 'utf8');
}
