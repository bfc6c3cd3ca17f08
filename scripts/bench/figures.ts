import { printTable } from './printTable';
import { median } from './statistics';
import { TARGETS } from './targets';

/** The summary's rows, in order: a name, a unit and the digits to show. */
const HEADLINES = {
  coldRatio: ['Cold deep link, against one bundle', '×', 2],
  repeatRatio: ['Repeat visit, against one bundle', '×', 2],
  moveRatio: ['First move to another remote, against one bundle', '×', 2],
  largestPaintMs: ['Largest paint', ' ms', 0],
  roundTrips: ['Round trips to a page with its data', '', 0],
  shellKb: ['JavaScript, gzipped: the shell', ' kB', 0],
  corePageKb: ['JavaScript, gzipped: with a core page', ' kB', 0],
  interactionMs: ['Slowest tap or key', ' ms', 0],
  growthRatio: ['95th percentile of a call at ten times the data', '×', 2],
} satisfies Partial<Record<keyof typeof TARGETS, [string, string, number]>>;

type Headline = keyof typeof HEADLINES;

/** One measure of one page, task or call. */
export interface Figure {
  headline: Headline;
  of: string;
  value: number;
  /** The same for each run on its own. */
  runs: number[];
}

export function medianFigure(headline: Headline, of: string, runs: number[]): Figure {
  return { headline, of, value: median(runs), runs };
}

/** The ratio of two medians. Each run is paired with the one that was taken beside it. */
export function ratioFigure(
  headline: Headline,
  of: string,
  ours: number[],
  theirs: number[],
): Figure {
  const runs = ours.map((value, run) => value / (theirs[run] ?? Number.NaN));
  return { headline, of, value: median(ours) / median(theirs), runs };
}

function write(headline: Headline, ...values: number[]): string {
  const [, unit, digits] = HEADLINES[headline];
  const ends = [Math.min(...values), Math.max(...values)].map((end) => end.toFixed(digits));
  return [...new Set(ends)].join(' to ') + unit;
}

function marked({ headline, value }: Figure): string {
  const text = write(headline, value);
  return Number.parseFloat(text) <= TARGETS[headline] ? text : `**${text} (over)**`;
}

/** A table cell: the figure, and from its lowest run to its highest. */
export function withSpread(figure: Figure): string {
  return `${marked(figure)} [${write(figure.headline, ...figure.runs)}]`;
}

export function printSummary(figures: Figure[]): void {
  const rows = Object.entries(HEADLINES).flatMap(([key, [name]]) => {
    const all = figures.filter(({ headline }) => headline === key);
    const [worst] = all.toSorted((a, b) => b.value - a.value);
    if (!worst) return [];
    const { headline } = worst;
    return {
      Measure: name,
      Target: write(headline, TARGETS[headline]),
      'All measured': write(headline, ...all.map(({ value }) => value)),
      Worst: `${marked(worst)}, ${worst.of}`,
      'Its runs': write(headline, ...worst.runs),
    };
  });
  printTable('Summary', rows);
}
