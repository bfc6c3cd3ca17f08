import type { GuardStep, RouteManifest } from '@guildhall/sdk/contract';
import type { Routing } from './routeTable';

async function dueStep(route: RouteManifest, routing: Routing): Promise<GuardStep | undefined> {
  const { user } = routing.session.get();
  if (!user || !route.guard) return undefined;
  if (!user.pokemonName) return route.guard.includes('partner') ? 'partner' : undefined;
  const hasSeasons = routing.registry.get().remotes.some((it) => it.manifest.guardPages?.season);
  const isDue =
    hasSeasons && route.guard.includes('season') && (await routing.season.needsUpdate());
  return isDue ? 'season' : undefined;
}

/** The page that the user must visit before this route, provided that it can be shown. */
export async function guardDetour(
  route: RouteManifest,
  routing: Routing,
): Promise<string | undefined> {
  const step = await dueStep(route, routing);
  if (!step) return undefined;

  const remote = routing.registry.get().remotes.find(({ manifest }) => manifest.guardPages?.[step]);
  if (!remote || !routing.loader.isUsable(remote)) return undefined;
  const pathname = remote.manifest.guardPages?.[step];
  return routing.loader.load(remote, { module: './app', pathname }).then(
    () => pathname,
    () => undefined,
  );
}
