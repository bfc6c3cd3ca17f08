import { expect, it } from 'vitest';
import { plainDescription, renderMarkdown } from './markdown';

it('formats text, with headings below those of the page', () => {
  expect(renderMarkdown('## Bring\n\n- a **cable**\n\n### Or')).toBe(
    '<h3>Bring</h3>\n<ul>\n<li>a <strong>cable</strong></li>\n</ul>\n<h4>Or</h4>\n',
  );
  expect(renderMarkdown('[map](https://example.org/?a=1&b=2)')).toContain(
    '<a href="https://example.org/?a=1&amp;b=2" target="_blank" rel="noreferrer nofollow">map</a>',
  );
});

it.each([
  '<script>alert(1)</script> <img src=x onerror=alert(1)>',
  '[x](javascript:alert(1)) [y](JaVaScRiPt&colon;alert(1)) <javascript:alert(1)>',
  '[x](data:text/html,hello) [y](//localhost) [z][1]\n\n[1]: vbscript:x',
  '![<b>a cat</b>](https://example.org/cat.png)',
])('makes nothing but a paragraph of %s', (text) => {
  const html = renderMarkdown(text);
  expect(new Set(html.match(/<\w+/g))).toEqual(new Set(['<p']));
});

it('gives a table no inline style', () => {
  expect(renderMarkdown('| a |\n|--:|\n| b |')).toContain('<td>b</td>');
});

it('gives the words alone for other places, and leaves plain text as it is', () => {
  const description = '# Bring\n\n- a **cable** & [snacks](https://example.org)\n- `2 < 3`';
  expect(plainDescription({ description, descriptionFormat: 'markdown' })).toBe(
    'Bring\n• a cable & snacks\n• 2 < 3',
  );
  expect(plainDescription({ description, descriptionFormat: 'text' })).toBe(description);
});
