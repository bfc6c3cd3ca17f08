import type { Tone } from '@guildhall/ui';

const TONES: Tone[] = ['primary', 'accent', 'success', 'info'];

// The left half of a creature, which is mirrored around its last column: # is fur, o light, x dark.
const HEADS = [
  ['.#....', '.##...', '.#####'],
  ['..##..', '..#o..', '.#####'],
  ['.##...', '.#o...', '.#####'],
  ['...##.', '.....#', '..####'],
  ['.....#', '...###', '.#####'],
  ['..#..#', '..##.#', '.#####'],
];
const FACES = [
  ['##oo##', '##ox##', '######', '####xx'],
  ['######', '##ox##', '##xx##', '#####x'],
  ['####oo', '####ox', '##x###', '###xxx'],
  ['#xxxxx', '#xxoxx', '######', '.####x'],
  ['##ooo#', '##oxo#', '##ooo#', '#####x'],
  ['##xo##', '##xx##', '####xx', '####ox'],
];
const FEET = [
  ['.#####', '..##..'],
  ['######', '#.##.#'],
  ['.#####', '###...'],
  ['.###oo', '..##oo'],
];
const LAST_COLUMN = 10;

interface CoverArt {
  tone: Tone | undefined;
  /** SVG paths on a grid of 11 by 9, in the order of painting. */
  body: string;
  light: string;
  dark: string;
}

/** Gives every title its own pixel creature, so an event has a face without anyone uploading one. */
export function coverArt(title: string): CoverArt {
  function pick<Option>(options: Option[], part: string): Option | undefined {
    return options[hash(`${part}${title}`) % options.length];
  }
  const rows = [pick(HEADS, 'head'), pick(FACES, 'face'), pick(FEET, 'feet')].flat();

  function pathOf(inks: string): string {
    const pixels = rows.flatMap((half = '', y) =>
      [...half].map((ink, x) =>
        inks.includes(ink) ? pixel(x, y) + pixel(LAST_COLUMN - x, y) : '',
      ),
    );
    return pixels.join('');
  }
  return { tone: pick(TONES, 'tone'), body: pathOf('#ox'), light: pathOf('o'), dark: pathOf('x') };
}

function pixel(x: number, y: number): string {
  return `M${x} ${y}h1v1h-1z`;
}

/** FNV-1a, without its weak low bits. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> 8;
}
