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
