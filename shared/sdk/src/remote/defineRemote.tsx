import { type ComponentType, Fragment, type ReactNode, use } from 'react';
import { type RouteObject, useLocation, useRoutes } from 'react-router';
import { matchRoute, type RemoteParcel } from '../contract';
import { createParcel } from './createParcel';

export interface RemoteDefinition<Name extends string> {
  /** The `routes` of the remote's `remote.json`. */
  routes: { path: string; page?: string }[];
  /** An `import()` of each `page` that they name. The module exports a component of that name. */
  pages: { [Page in Name]: () => Promise<Record<NoInfer<Page>, ComponentType>> };
  /** Stays mounted around every page. */
  layout?: ComponentType<{ children: ReactNode }>;
}

/** The router is given only the route that matches, since it would rank all at every render. */
function CurrentPage({ routes }: { routes: (RouteObject & { path: string })[] }): ReactNode {
  const match = matchRoute(routes, useLocation().pathname);
  return useRoutes(match ? [match.route] : []);
}

/** Makes a remote's `./app` parcel. */
export function defineRemote<Name extends string>(
  definition: RemoteDefinition<Name>,
): RemoteParcel {
  const { pages, layout: Layout = Fragment } = definition;
  const names = Object.keys(pages) as Name[];
  const routes = names.flatMap((name) => {
    const { Page, load } = lazyPage(async () => (await pages[name]())[name]);
    return definition.routes
      .filter((route) => route.page === name)
      .map(({ path }) => ({ path, load, element: <Page /> }));
  });

  return {
    ...createParcel(() => (
      <Layout>
        <CurrentPage routes={routes} />
      </Layout>
    )),
    async preload(pathname) {
      await matchRoute(routes, pathname)?.route.load();
    },
  };
}

interface LazyPage {
  Page: ComponentType;
  load(): Promise<void>;
}

/**
 * Like `React.lazy`, with two differences: a page that was loaded beforehand renders without
 * suspending, which React would stretch to 300 ms, and a failed load can be tried again.
 */
function lazyPage(importPage: () => Promise<ComponentType>): LazyPage {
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
