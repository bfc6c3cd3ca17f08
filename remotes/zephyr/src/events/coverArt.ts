import type { Tone } from '@guildhall/ui';

const TONES: Tone[] = ['primary', 'accent', 'success', 'info', 'danger'];

// The left halves of a creature, eleven pixels wide when mirrored around their last column.
const HEADS = [
  ['..#...', '...#..', '..####'],
  ['......', '....##', '..####'],
  ['.#....', '.##...', '.#####'],
  ['.....#', '...#.#', '..####'],
  ['.##...', '.##...', '..####'],
  ['..#..#', '..####', '..####'],
];
const FACES = [
  ['.##.##', '######', '######'],
  ['.#..##', '.#..##', '.#####'],
  ['###.##', '.#####', '.###..'],
  ['.##.##', '###.##', '#.####'],
  ['.##.##', '.#####', '####.#'],
];
const FEET = [
  ['#.####', '#.#...', '...##.'],
  ['.#####', '.#.#.#', '#..#..'],
  ['..####', '..##..', '.###..'],
  ['.#####', '.#####', '.#.#.#'],
  ['..####', '.#..#.', '..#..#'],
];

interface CoverArt {
  tone: Tone | undefined;
  /** An SVG path on a grid of 11 by 9. */
  path: string;
}

/** Gives every title its own pixel creature, so an event has a face without anyone uploading one. */
export function coverArt(title: string): CoverArt {
  function pick<Option>(options: Option[], part: string): Option | undefined {
    return options[hash(`${part}${title}`) % options.length];
  }
  const rows = [pick(HEADS, 'head'), pick(FACES, 'face'), pick(FEET, 'feet')].flat();
  const pixels = rows.flatMap((half = '', y) =>
    [...half].map((cell, x) => (cell === '#' ? pixel(x, y) + pixel(10 - x, y) : '')),
  );
  return { tone: pick(TONES, 'tone'), path: pixels.join('') };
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
