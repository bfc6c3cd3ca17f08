import type { Club } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';
import type { Screen } from './createScreen';

/** Keeps the document's title: the route's, unless the page has a better one. */
export function createTitle(
  screen: Store<Screen>,
  club: Store<Club>,
): { override(title: string): () => void } {
  const overrides = new Set<{ title: string }>();

  function update(): void {
    const { view, location } = screen.get();
    if (view.kind === 'waiting') return;
    const title = [...overrides].at(-1)?.title ?? view.title;
    document.title = location.pathname === '/' ? club.get().name : `${title} · ${club.get().name}`;
  }

  screen.subscribe(update);
  club.subscribe(update);
  return {
    override(title) {
      const override = { title };
      overrides.add(override);
      update();
      return () => {
        overrides.delete(override);
        update();
      };
    },
  };
}
