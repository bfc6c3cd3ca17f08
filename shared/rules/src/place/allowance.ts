import type { Refusal } from '../common/access';

export interface Pace {
  secondsPerPixel: number;
  maxPixels: number;
}

/** Someone held this many pixels at `since`, and has been gaining the next from then on. */
export interface Allowance {
  pixels: number;
  since: Date;
}

/** What an earlier allowance has grown to. Without one, a person starts full. */
export function allowanceAt(now: Date, earlier: Allowance | undefined, pace: Pace): Allowance {
  const full = { pixels: pace.maxPixels, since: now };
  if (!earlier) return full;
  const stepMs = pace.secondsPerPixel * 1000;
  const gained = Math.max(0, Math.floor((now.getTime() - earlier.since.getTime()) / stepMs));
  const pixels = earlier.pixels + gained;
  if (pixels >= pace.maxPixels) return full;
  return { pixels, since: new Date(earlier.since.getTime() + gained * stepMs) };
}

/** Null while the allowance is full. */
export function nextPixelAt({ pixels, since }: Allowance, pace: Pace): Date | null {
  return pixels < pace.maxPixels ? new Date(since.getTime() + pace.secondsPerPixel * 1000) : null;
}

/** "0:42", "12:05". */
export function countdown(now: Date, until: Date): string {
  const seconds = Math.max(0, Math.ceil((until.getTime() - now.getTime()) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function refuseSpending(
  now: Date,
  allowance: Allowance,
  pace: Pace,
): Refusal<'no_pixels_left'> | null {
  const next = nextPixelAt(allowance, pace);
  if (allowance.pixels > 0 || !next) return null;
  const message = `You have no pixels left. The next comes in ${countdown(now, next)}.`;
  return { code: 'no_pixels_left', message };
}
