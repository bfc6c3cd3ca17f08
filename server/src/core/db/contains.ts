import { textLength } from '@guildhall/rules/common/text';
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

function inEitherCase(character: string): string {
  const forms = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  const letters = [...forms].filter((form) => textLength(form) === 1);
  if (letters.length > 1) return `[${letters.join('')}]`;
  return character.replace(/[\\^$.|?*+()[\]{}]/, '\\$&');
}

/**
 * Ignores case, and gives no character a special meaning. The cases are spelled out here, because
 * under the C locale PostgreSQL's own `lower` and ILIKE know only those of ASCII.
 */
export function contains(column: SQLWrapper, text: string): SQL {
  return sql`${column} ~ ${Array.from(text, inEitherCase).join('')}`;
}
