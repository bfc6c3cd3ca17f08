/** What the benchmarks aim at. A time ratio is to the single bundle. */
export const TARGETS = {
  coldRatio: 1.03,
  repeatRatio: 1.05,
  moveRatio: 1.05,
  largestPaintMs: 1000,
  layoutShift: 0.02,
  roundTrips: 2,
  shellKb: 140,
  corePageKb: 195,
  interactionMs: 100,
  heapRatio: 1.1,
  growthRatio: 1.3,
};

/** A table cell: the figure, marked when it is over its limit. */
export function against(limit: number, value: number, digits = 0): string {
  return value <= limit ? value.toFixed(digits) : `**${value.toFixed(digits)} (over)**`;
}
