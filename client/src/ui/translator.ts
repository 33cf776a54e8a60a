/**
 * Keeps the page alive under a browser's translator, which swaps our text nodes for its own. Preact
 * would go on writing to the nodes that were taken out. So ours are put back for the instant of each
 * render, and the translation returns wherever the render changed nothing.
 */
import { options } from "preact";

/** The children that Preact gave to each element that a translator has been at. */
const ours = new Map<Node, Node[]>();

function note(records: MutationRecord[]): void {
  const robbed = records.filter(
    ({ target, removedNodes }) =>
      !ours.has(target) && [...removedNodes].some((node) => node instanceof Text),
  );
  const before = new Map<Node, Node[]>(
    robbed.map(({ target }) => [target, [...target.childNodes]]),
  );
  for (const { target, addedNodes, removedNodes, previousSibling } of records.reverse()) {
    const place = previousSibling ? (before.get(target)?.indexOf(previousSibling) ?? 0) + 1 : 0;
    before.get(target)?.splice(place, addedNodes.length, ...removedNodes);
  }
  for (const [parent, children] of before) ours.set(parent, children);
}

/** A child that is in its place is left alone, since moving it would cost its focus. */
function arrange(parent: Node, children: Node[]): void {
  for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
  for (const [place, node] of children.entries()) {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  }
}

function contents(parent: Node): unknown[] {
  return [...parent.childNodes].flatMap((node) => [node, node.nodeValue]);
}

export function bearTranslators(root: HTMLElement): void {
  const observer = new MutationObserver(note);
  observer.observe(root, { childList: true, subtree: true });
  const untranslated = (render: () => void) => {
    note(observer.takeRecords());
    const shown = new Map<Node, Node[]>();
    for (const [parent, children] of ours) {
      // A translation that was built around a node of ours does not survive its being taken back.
      const wrapped = children.some(({ parentNode }) => parentNode && parentNode !== parent);
      shown.set(parent, wrapped ? children : [...parent.childNodes]);
      arrange(parent, children);
    }
    const before = new Map([...ours.keys()].map((parent) => [parent, contents(parent)]));
    render();
    for (const [parent, translated] of shown) {
      const [was = [], now] = [before.get(parent), contents(parent)];
      const same = was.length === now.length && was.every((it, place) => it === now[place]);
      if (same && parent.isConnected) arrange(parent, translated);
      else ours.delete(parent);
    }
    observer.takeRecords();
  };
  options.debounceRendering = (render) => queueMicrotask(() => untranslated(render));
}
