/** A step of the spacing scale, in units of 4 px. */
export type Space = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 10 | 12 | 16;

export function spaceValue(step: Space): string {
  return step === 0 ? '0' : `var(--space-${step})`;
}
