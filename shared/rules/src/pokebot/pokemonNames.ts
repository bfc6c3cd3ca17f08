const MAX_SUGGESTIONS = 10;

/** What two spellings of a name must share: no case, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  return name
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Those whose name starts with what was typed, an exact match first. */
export function suggestNames<Entry extends { name: string }>(
  entries: readonly Entry[],
  typed: string,
): Entry[] {
  const key = nameKey(typed);
  if (!key) return [];
  const matches = entries.filter((entry) => nameKey(entry.name).startsWith(key));
  const exact = matches.filter((entry) => nameKey(entry.name) === key);
  return [...new Set([...exact, ...matches])].slice(0, MAX_SUGGESTIONS);
}
