import MarkdownIt, { type Token } from 'markdown-it';
import { isLocalPath, isWebAddress } from '../common/links';

const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true });

markdown.validateLink = (url) => isWebAddress(url) || isLocalPath(url) || /^mailto:/i.test(url);

// Fetching a picture would tell another site who reads the page, so its caption stands in.
markdown.renderer.rules.image = (tokens, index) =>
  markdown.utils.escapeHtml(tokens[index]?.content ?? '');

function fitIntoPage(tokens: Token[]): void {
  const headings = tokens.filter(({ type }) => type.startsWith('heading_'));
  const [highest] = headings.map(({ tag }) => tag).sort();
  // The page has its own h1 and h2.
  for (const heading of headings) heading.tag = heading.tag === highest ? 'h3' : 'h4';
  for (const token of tokens) {
    // A table's alignment is an inline style, which the page's policy forbids.
    if (token.type === 'th_open' || token.type === 'td_open') token.attrs = null;
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      link.attrSet('target', '_blank');
      link.attrSet('rel', 'noreferrer nofollow');
    }
  }
}

/** HTML that is safe in a page: tags in the text stay text, and nothing is fetched or run. */
export function renderMarkdown(text: string): string {
  const tokens = markdown.parse(text, {});
  fitIntoPage(tokens);
  return markdown.renderer.render(tokens, markdown.options, {});
}

const SEPARATORS: Record<string, string> = {
  softbreak: '\n',
  hardbreak: '\n',
  list_item_open: '• ',
  paragraph_close: '\n',
  heading_close: '\n',
  th_close: ' ',
  td_close: ' ',
  tr_close: '\n',
};

function wordsOf(token: Token): string {
  return token.children?.map(wordsOf).join('') ?? SEPARATORS[token.type] ?? token.content;
}

/** The words without their formatting, for calendars, previews and announcements. */
export function plainDescription(event: {
  description: string;
  descriptionFormat?: string;
}): string {
  if (event.descriptionFormat !== 'markdown') return event.description;
  return markdown.parse(event.description, {}).map(wordsOf).join('').trim();
}
