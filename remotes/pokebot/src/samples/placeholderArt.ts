const CREATURE = [
  '.oo......oo.',
  '.o#o....o#o.',
  '.o##oooo##o.',
  '.o########o.',
  'o##o####o##o',
  'o##o####o##o',
  'o####oo####o',
  '.o########o.',
  '.o##----##o.',
  '.o##----##o.',
  '.o##oooo##o.',
  '.oooo..oooo.',
];

/** A made-up creature in any colour, since the real sprites are not ours to commit. */
export function placeholderSprite(hue: number): string {
  const colors: Record<string, string> = {
    o: '#33210f',
    '#': `hsl(${hue} 80% 62%)`,
    '-': '#fff5e2',
  };
  const pixels = CREATURE.flatMap((row, y) =>
    [...row].map((pixel, x) => {
      const fill = colors[pixel] ?? 'none';
      return `<rect x="${x}" y="${y}" width="1" height="1" fill="${fill}"/>`;
    }),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -2 14 14" shape-rendering="crispEdges">${pixels.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The fragment gives it the ending by which an avatar's address tells its id. */
export function placeholderAvatar(hue: number): string {
  return `${placeholderSprite(hue)}#/1.png`;
}

/** A paw print, as a PNG in base64. */
export function placeholderFootprint(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const pen = canvas.getContext('2d');
  pen?.fillRect(4, 8, 8, 6);
  pen?.fillRect(2, 4, 3, 3);
  pen?.fillRect(6, 2, 4, 4);
  pen?.fillRect(11, 4, 3, 3);
  return canvas.toDataURL().replace(/^.*,/, '');
}

/** Three chirps, as a WAV file in a data URL. */
export function placeholderCry(): string {
  // The header of one second of 8-bit mono at 8 kHz.
  const header = atob('UklGRmQfAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YUAfAAA=');
  const samples = Array.from({ length: 8000 }, (_, index) => {
    const loudness = Math.abs(Math.sin((index / 8000) * 3 * Math.PI));
    return String.fromCharCode(128 + 90 * loudness * Math.sin(index * (0.3 + index / 40_000)));
  });
  return `data:audio/wav;base64,${btoa(header + samples.join(''))}`;
}

export const PLACEHOLDER_CHART = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 360">
  <path d="M200 40l121 70v140l-121 70-121-70V110z" fill="none" stroke="#888"/>
  <path d="M200 70l80 64-20 80-60 36-70-30-30-98z" fill="#ff983899" stroke="#ff9838"/>
</svg>`;
