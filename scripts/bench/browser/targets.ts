/** What a member on a phone may be asked to pay. Ratios are to the single bundle. */
export const TARGETS = {
  coldRatio: 1.1,
  repeatRatio: 1.15,
  moveRatio: 1.1,
  roundTrips: 3,
  largestPaintMs: 1500,
  layoutShift: 0.02,
  interactionMs: 100,
  shellKb: 145,
  pageKb: 220,
  /** On top, for a page that opens with a form and so needs the form library at once. */
  formsKb: 25,
  heapRatio: 1.1,
};

/** A table cell: the figure, marked when it is over its limit. */
export function against(limit: number, value: number, digits = 0): string {
  return value <= limit ? value.toFixed(digits) : `**${value.toFixed(digits)} (over)**`;
}
