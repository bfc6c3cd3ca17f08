import { render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tolerateTranslation } from './tolerateTranslation';

const { insertBefore, removeChild } = Node.prototype;
beforeAll(tolerateTranslation);
afterAll(() => void Object.assign(Node.prototype, { insertBefore, removeChild }));

function fontFor(text: string | null): HTMLElement {
  return Object.assign(document.createElement('font'), { textContent: text?.toUpperCase() });
}

const WAYS: Record<string, (text: Text) => void> = {
  'replaces a text': (text) => text.replaceWith(fontFor(text.data)),
  'inserts, then removes'(text) {
    text.parentNode?.insertBefore(fontFor(text.data), text);
    text.parentNode?.removeChild(text);
  },
  'removes, then inserts'(text) {
    const { parentNode, nextSibling } = text;
    text.remove();
    parentNode?.insertBefore(fontFor(text.data), nextSibling);
  },
  'merges neighbours'(text) {
    const before = text.previousSibling;
    if (before?.nodeName !== 'FONT') return text.replaceWith(fontFor(text.data));
    before.textContent += text.data.toUpperCase();
    text.remove();
  },
};

function Places({ left }: { left: number }): ReactNode {
  return (
    <p>
      {left === 1 && <b>hurry: </b>}
      {left > 0 ? left : null} places <i>left</i>
      {left > 0 && ', so join'}
    </p>
  );
}

test.each(Object.entries(WAYS))('a page stays right when a translator %s', async (_way, swap) => {
  const { container, rerender } = render(<Places left={3} />);
  for (const [left, expected] of [
    [2, '2 places left, so join'],
    [1, 'hurry: 1 places left, so join'],
    [0, ' places left'],
    [5, '5 places left, so join'],
  ] as const) {
    const nodes = [...container.querySelectorAll('p, i')].flatMap((each) => [...each.childNodes]);
    for (const node of nodes) if (node instanceof Text) swap(node);
    await expect.poll(() => container.querySelector('p > font')).not.toBeNull();
    rerender(<Places left={left} />);
    await expect.poll(() => container.textContent?.toLowerCase()).toBe(expected);
  }
});
