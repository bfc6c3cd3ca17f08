export interface RouteMatch<Route> {
  route: Route;
  /** Still URL-encoded. */
  params: Record<string, string>;
}

/** The route for a path, in any letter case. A fixed segment beats a parameter. */
export function matchRoute<Route extends { path: string }>(
  routes: readonly Route[],
  pathname: string,
): RouteMatch<Route> | undefined {
  const matches = routes.flatMap((route) => {
    const params = matchPath(route.path, pathname);
    return params ? [{ route, params }] : [];
  });
  return matches.sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length)[0];
}

function matchPath(pattern: string, pathname: string): Record<string, string> | undefined {
  const expected = pattern.split('/');
  const actual = pathname.replace(/(.)\/$/, '$1').split('/');
  if (expected.length !== actual.length) return undefined;

  const params: Record<string, string> = {};
  for (const [index, segment] of expected.entries()) {
    const value = actual[index];
    if (segment.startsWith(':') && value) params[segment.slice(1)] = value;
    else if (segment.toLowerCase() !== value?.toLowerCase()) return undefined;
  }
  return params;
}

/** A route's path with its parameters put in. */
export function fillPath(pattern: string, params: Record<string, string>): string {
  return pattern.replace(/:([\w-]+)/g, (segment, name) => params[name] ?? segment);
}
