import { PALETTE, type Pixel, type Spot } from '@guildhall/rules/place/board';

type ColorName = (typeof PALETTE)[number]['name'];

/** What one person draws in one go. */
export type Drawing = Pixel[];

function indexOf(name: ColorName): number {
  return PALETTE.findIndex((color) => color.name === name);
}

/** Asks `colorAt` about each spot up to `reach` from `centre`, as an offset from it. */
function shape(
  centre: Spot,
  reach: Spot,
  colorAt: (dx: number, dy: number) => ColorName | false | undefined,
): Drawing {
  const pixels: Drawing = [];
  for (let dy = -reach.y; dy <= reach.y; dy++) {
    for (let dx = -reach.x; dx <= reach.x; dx++) {
      const name = colorAt(dx, dy);
      if (name) pixels.push({ x: centre.x + dx, y: centre.y + dy, color: indexOf(name) });
    }
  }
  return pixels;
}

const INKS: Record<string, ColorName> = {
  k: 'Black',
  s: 'Slate',
  v: 'Silver',
  n: 'Brown',
  p: 'Pink',
  r: 'Red',
  o: 'Orange',
  y: 'Yellow',
  l: 'Lime',
  g: 'Green',
  b: 'Blue',
  u: 'Purple',
};

function stamp(x: number, y: number, rows: string[]): Drawing {
  return rows.flatMap((row, dy) =>
    [...row].flatMap((ink, dx) => {
      const name = INKS[ink];
      return name ? { x: x + dx, y: y + dy, color: indexOf(name) } : [];
    }),
  );
}

const RAINBOW: ColorName[] = ['Purple', 'Blue', 'Lime', 'Yellow', 'Orange', 'Red'];

function rainbow(x: number, y: number, radius: number): Drawing {
  const reach = radius + RAINBOW.length;
  return shape(
    { x, y },
    { x: reach, y: reach },
    (dx, dy) => dy <= 0 && RAINBOW[Math.round(Math.hypot(dx, dy)) - radius],
  );
}

function sun(x: number, y: number): Drawing {
  return shape({ x, y }, { x: 11, y: 11 }, (dx, dy) => {
    const distance = Math.hypot(dx, dy);
    const isOnRay = dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
    if (distance < 6.5) return distance < 5.5 ? 'Yellow' : 'Orange';
    return isOnRay && distance > 8 && distance < 11.5 && 'Orange';
  });
}

function cloud(x: number, y: number): Drawing {
  return shape({ x, y }, { x: 10, y: 6 }, (dx, dy) => {
    const isPuff = Math.hypot(dx, dy) < 5.5 || Math.hypot(Math.abs(dx) - 6, dy - 1) < 3.6;
    return isPuff && dy < 4 && 'Sky';
  });
}

function meadow(x: number): Drawing {
  return shape({ x, y: 100 }, { x: 8, y: 8 }, (dx, dy) => {
    const depth = dy - Math.round(2 * Math.cos((x + dx - 64) / 9)) + 6;
    if (dx === 8 || depth < 0) return false;
    if (dy > 4) return (x + dx + 2 * dy) % 7 === 0 ? 'Sky' : 'Blue';
    return depth < 2 ? 'Lime' : 'Green';
  });
}

function hall(x: number, y: number): Drawing {
  return shape({ x, y }, { x: 18, y: 22 }, (dx, dy) => {
    const out = Math.abs(dx);
    if (dy < -14) return dx === 0 ? 'Black' : dx > 0 && dx < 7 && dy < -18 && 'Blue';
    if (dy < 0) return out <= (dy + 15) * 1.3 && (dy % 3 === 0 ? 'Orange' : 'Red');
    if (out > 15 || dy > 19) return false;
    if (out === 15 || dy === 0 || dy === 19) return 'Brown';
    if (Math.hypot(out, Math.min(0, dy - 12)) < 4.5) return dx === 0 ? 'Black' : 'Brown';
    if (out > 6 && out < 12 && dy > 4 && dy < 12) return out === 9 || dy === 8 ? 'Navy' : 'Yellow';
    return 'Peach';
  });
}

function pine(x: number, y: number): Drawing {
  return shape({ x, y }, { x: 7, y: 11 }, (dx, dy) => {
    if (dy > 6) return Math.abs(dx) <= 1 && 'Brown';
    const row = dy + 11;
    return Math.abs(dx) <= (row % 6) * 0.8 + Math.floor(row / 6) && (dx < 0 ? 'Lime' : 'Green');
  });
}

const HEART = [' rr rr ', 'rprrrrr', 'rrrrrrr', ' rrrrr ', '  rrr  ', '   r   '];
const STAR = ['   y   ', '  yyy  ', 'yyyoyyy', ' yyyyy ', ' yy yy ', 'yy   yy'];
const GAMEPAD = [
  '  kkkkkkkkkkkkk  ',
  ' kvvvvvvvvvvvvvk ',
  'kvvvkvvvvvvvrvvvk',
  'kvvkkkvsvsvbvgvvk',
  'kvvvkvvvvvvvyvvvk',
  'kvvvvvkkkkkvvvvvk',
  'kvvvvk     kvvvvk',
  ' kkkk       kkkk ',
];
const GOOD_GAME = [' uuu  uuu', 'u    u   ', 'u uu u uu', 'u  u u  u', ' uuu  uuu'];

/** The club's hall under a rainbow, with room left to draw. */
export function currentDrawings(): Drawing[] {
  return [
    ...[8, 24, 40, 56, 72, 88, 104, 120].map(meadow),
    rainbow(64, 76, 34),
    hall(64, 77),
    sun(108, 20),
    cloud(27, 76),
    cloud(101, 76),
    pine(9, 86),
    pine(119, 86),
    cloud(22, 20),
    stamp(52, 14, GAMEPAD),
    stamp(12, 42, HEART),
    stamp(110, 46, STAR),
    stamp(20, 115, GOOD_GAME),
  ];
}

/** For a board of 48 × 48. */
export function pastDrawings(): Drawing[] {
  return [
    rainbow(24, 30, 12),
    cloud(10, 31),
    cloud(37, 31),
    stamp(21, 24, HEART),
    stamp(16, 38, GAMEPAD),
    stamp(4, 4, STAR),
    stamp(36, 4, GOOD_GAME),
  ];
}
