import type { Page } from '@playwright/test';

/** Runs in the page. */
function findFaults(): string[] {
  const root = document.querySelector('dialog:modal') ?? document.body;
  const width = document.documentElement.clientWidth;
  const lines: { text: string; node: Node; box: DOMRect; layer: Element }[] = [];

  /** The part of a box that its ancestors leave in sight. */
  function clip(box: DOMRect, element: Element | null): DOMRect {
    if (!element || element === root) return box;
    if (getComputedStyle(element).overflow === 'visible') return clip(box, element.parentElement);
    return clip(intersect(box, element.getBoundingClientRect()), element.parentElement);
  }

  /** A bar that floats lies over the page on purpose, so only text in one layer can overlap. */
  function layerOf(element: Element): Element {
    const floats = /sticky|fixed/.test(getComputedStyle(element).position);
    return floats || !element.parentElement ? element : layerOf(element.parentElement);
  }

  function intersect(a: DOMRect, b: DOMRect): DOMRect {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim().slice(0, 30);
    const parent = node.parentElement;
    if (!text || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters, and tight lines share that margin.
      const letters = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2);
      const box = clip(letters, parent);
      if (box.width > 2 && box.height > 2 && box.bottom + scrollY > 0)
        lines.push({ text, node, box, layer: layerOf(parent) });
    }
  }

  const faults = lines.flatMap((line, index) =>
    lines
      .slice(index + 1)
      .filter(({ node, box, layer }) => {
        const shared = intersect(box, line.box);
        return node !== line.node && layer === line.layer && shared.width > 2 && shared.height > 2;
      })
      .map(({ text }) => `"${line.text}" overlaps "${text}"`),
  );
  for (const { text, box } of lines) {
    if (box.right > width + 1 || box.left < -1) faults.push(`"${text}" runs off the screen`);
  }
  if (document.documentElement.scrollWidth > width) {
    const widest = [...root.querySelectorAll('*')].find(
      (element) => clip(element.getBoundingClientRect(), element.parentElement).right > width + 1,
    );
    faults.push(`Scrolls sideways, for ${widest?.outerHTML.slice(0, 90)}`);
  }
  return [...new Set(faults)];
}

/** Text that lies on other text or off the screen, and sideways scrolling. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults);
}

/** Sets the browser's own text size to 200%, which media queries in `em` follow too. */
export async function doubleTextSize(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.enable');
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
}
