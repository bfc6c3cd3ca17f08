import { type ComponentType, type ReactNode, use } from 'react';

interface LazyPage {
  Page: ComponentType;
  load(): Promise<void>;
}

/**
 * Like `React.lazy`, with two differences: a page that was loaded beforehand renders without
 * suspending, which React would stretch to 300 ms, and a failed load can be tried again.
 */
export function lazyPage(importPage: () => Promise<ComponentType>): LazyPage {
  let Loaded: ComponentType | undefined;
  let loading: Promise<void> | undefined;

  function load(): Promise<void> {
    loading = importPage().then((component) => {
      Loaded = component;
    });
    return loading;
  }

  // biome-ignore lint/correctness/noComponentHookFactories: made once a page, as by React.lazy
  function Page(): ReactNode {
    if (!Loaded) use(loading ?? load());
    return Loaded && <Loaded />;
  }

  return { Page, load };
}
