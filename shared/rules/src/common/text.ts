/** The form in which people's text is checked and stored. */
export function cleanText(text: string): string {
  return text.trim().normalize('NFC');
}

/** Counts code points, as JSON Schema and PostgreSQL do. */
export function textLength(text: string): number {
  return [...text].length;
}

/** Cuts to at most `limit` code points, the ellipsis included. */
export function truncate(text: string, limit: number): string {
  const points = [...text];
  return points.length <= limit ? text : `${points.slice(0, limit - 3).join('')}...`;
}

// Unicode counts some characters that show nothing, such as the Hangul filler, as letters or marks.
const VISIBLE = String.raw`(?!\p{Default_Ignorable_Code_Point})`;
const LETTER = String.raw`${VISIBLE}\p{L}\p{Variation_Selector}?(?:${VISIBLE}\p{M})*`;
/** Between two letters, a joiner is spelling, as in Persian and Sinhala. */
const WORD = new RegExp(String.raw`${LETTER}(?:[\u200c\u200d]?${LETTER})*`, 'gu');

/** Whether the text holds only visible letters of any script, with their marks, and these others. */
export function isSpeltWith(text: string, others: RegExp): boolean {
  return [...text.replace(WORD, '')].every((character) => others.test(character));
}

export function isInvisible(text: string): boolean {
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(text);
}

/** The blocks of right-to-left scripts, and the marks that change a line's direction. */
const TURNS_TEXT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * People's text, fit to stand inside a sentence: it keeps its direction and turns nothing around it.
 * Text that could turn nothing comes back as it is.
 */
export function isolate(text: string): string {
  // Isolates of its own could end ours early, or leave it open.
  return TURNS_TEXT.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;
}
