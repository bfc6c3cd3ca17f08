/*
 * A browser that translates a page swaps each text node for a <font> element. React still holds the
 * text node: removing it throws, and changing it changes nothing on screen. So when React next
 * touches such a node, its parent gets its own texts back, and the browser translates them anew.
 * It works on the DOM itself, and so holds for every remote, whenever that was built.
 */

interface Swap {
  text: Node;
  standIn: Node;
}

const swapsByParent = new WeakMap<Node, Swap[]>();
const formerParents = new WeakMap<Node, Node>();
const { insertBefore, removeChild } = Node.prototype;

const swapWatcher = new MutationObserver(noteSwaps);
const textWatcher = new MutationObserver((records) => {
  for (const { target } of records) restoreAround(target);
});

function isFont(node: Node | null): node is Node {
  return node?.nodeName === 'FONT';
}

function noteSwaps(records: MutationRecord[]): void {
  const fonts = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
  if (fonts.size === 0) return;
  records.forEach((record, index) => {
    const { target, addedNodes, removedNodes, previousSibling, nextSibling } = record;
    // The stand-in comes in the same change, or just before or after it.
    const nearby = [
      ...addedNodes,
      previousSibling,
      nextSibling,
      ...(records[index + 1]?.addedNodes ?? []),
    ];
    const standIn = nearby.find((node) => node && fonts.has(node) && node.parentNode === target);
    if (!standIn) return;
    for (const text of [...removedNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      const earlier = swapsByParent
        .get(target)
        ?.filter((swap) => swap.standIn.parentNode === target);
      swapsByParent.set(target, [...(earlier ?? []), { text, standIn }]);
      formerParents.set(text, target);
      textWatcher.observe(text, { characterData: true });
    }
  });
}

function restoreAround(node: Node): void {
  noteSwaps(swapWatcher.takeRecords());
  const parent = formerParents.get(node);
  if (!parent) return;
  for (const { text, standIn } of swapsByParent.get(parent) ?? []) {
    formerParents.delete(text);
    if (standIn.parentNode === parent) insertBefore.call(parent, text, standIn);
  }
  swapsByParent.delete(parent);
  for (const font of [...parent.childNodes].filter(isFont)) removeChild.call(parent, font);
}

/** Whether a node is the parent's child, after giving a translated parent its texts back. */
function bringBack(node: Node, parent: Node): boolean {
  if (node.parentNode !== parent) restoreAround(node);
  return node.parentNode === parent;
}

export function tolerateTranslation(): void {
  swapWatcher.observe(document.body, { childList: true, subtree: true });

  // Other rewrites, such as an extension's, may cost a word its place, but never the page.
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    const parent = bringBack(child, this) ? this : child.parentNode;
    if (parent) removeChild.call(parent, child);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(
    this: Node,
    node: Added,
    next: Node | null,
  ): Added {
    insertBefore.call(this, node, next && bringBack(next, this) ? next : null);
    return node;
  };
}
