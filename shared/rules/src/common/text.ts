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
