import { textLength, truncate } from '@guildhall/rules/common/text';

/** What Discord makes a link of. It reads no formatting inside, and would keep a backslash. */
const ADDRESS = /(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/;
const FORMATTING = /[\\*_~`|<>[\]#]|(?<=^\s*)[-+]|(?<=^\s*\d+)\.(?=\s)/gm;

function escaped(text: string): string {
  return text
    .split(ADDRESS)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(FORMATTING, '\\$&')))
    .join('');
}

/** Markdown of at most `limit` characters that Discord shows as this text, with its addresses as links. */
export function plainText(text: string, limit: number): string {
  let markdown = escaped(text);
  for (let length = textLength(text); markdown.length > limit; ) {
    length = Math.max(3, length - Math.ceil((markdown.length - limit) / 2));
    // Half an address would be a link to the wrong place.
    markdown = escaped(truncate(text, length).replace(/https?:\/\/\S*\.\.\.$/, '...'));
  }
  return markdown;
}
