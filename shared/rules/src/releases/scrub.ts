import { truncate } from '../common/text';

const GAP = '…';
const LONGEST = 300;

/** What browsers say in their own errors, and so no release's code has to. */
const BROWSER_WORDS = new Set(
  `a aborted access allowed an and argument array assign at attempt be been before body call called
  can cannot character child circular constant constructor convert could data declared defined
  denied destructure end error evaluating exceeded execute expected failed fetch find for found
  from function has in initialization input instance intermediate invalid is it iterable its json
  length lexical load maximum minified much must network node non not null number object of on
  only operation or out parse permission position properties property quota range react read
  reading recursion reference removed resource set setting size stack string structure support
  supported symbol syntax t the this time to token too type undefined unexpected uninitialized uri
  url valid value variable was when with zone`.split(/\s+/),
);

const ERROR_NAME = /^[A-Z][A-Za-z]{0,30}Error(?=:|$)/;
const WORD = /[\p{L}\p{M}\p{N}_$]+/gu;
/** An address, a path or an email, with all that clings to it. */
const LOCATOR = /[^\s'"(]*[/@\\][^\s'")]*/g;
/** Control characters too, which could drive the terminal that prints a message. */
const SYMBOLS = /[^\p{L}\p{M}\p{N} -~…]+/gu;
const GAPS = /…([\s.,:+-]*…)+/g;

export function wordsIn(code: string): Set<string> {
  return new Set(code.match(WORD));
}

/** Takes out addresses, emails and numbers. */
export function scrub(message: string): string {
  const plain = message
    .replace(LOCATOR, GAP)
    .replace(SYMBOLS, ' ')
    // React's errors are known by their number alone.
    .replace(/(React error #\d{1,3}\b)|\p{N}+/gu, (_, known?: string) => known ?? GAP);
  return truncate(plain.replace(GAPS, GAP).trim(), LONGEST);
}

/**
 * No pattern finds a name or what someone typed. So a word stays only if it is in the release's
 * code, which anyone can read, or is one of a browser's own.
 */
export function scrubStrictly(message: string, codeWords: Set<string>): string {
  const [name = ''] = ERROR_NAME.exec(message) ?? [];
  const isKnown = (word: string): boolean =>
    codeWords.has(word) || BROWSER_WORDS.has(word.toLowerCase()) || /^\d+$/.test(word);
  const rest = scrub(message.slice(name.length)).replace(WORD, (word) =>
    isKnown(word) ? word : GAP,
  );
  return name + rest.replace(GAPS, GAP);
}
