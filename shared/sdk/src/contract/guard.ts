import type { RouteManifest } from './manifest';
import type { RegistryRemote } from './registry';

/** One entry of a description's `x-guard-steps`: how to tell that a user has this step to take. */
export interface GuardStepRule {
  /** A GET under `/v1`. Without one the field is the user's, and nothing is asked. */
  call?: string;
  field: string;
  /** `set` by default. Null, false, 0, an empty text and a missing field are `unset`. */
  when?: 'set' | 'unset';
  /** Whether it guards the shell's own pages too, which cannot name it. */
  shell?: boolean;
  /** Set by the server when the club has made it optional. It then guards only its remote's pages. */
  optional?: boolean;
}

export type GuardStep = string;

export interface OfferedStep extends GuardStepRule {
  remote: RegistryRemote;
  /** Where the user takes it. */
  page: string;
}

export interface GuardedRoute extends RouteManifest {
  /** For the shell's pages: every step that asks to guard them does. */
  guarded?: boolean;
}

/** The steps before this route, in order. One that no remote offers is left out. */
export function stepsBefore(
  route: GuardedRoute,
  remotes: readonly RegistryRemote[],
): OfferedStep[] {
  const offered = new Map<GuardStep, OfferedStep>();
  for (const remote of remotes) {
    for (const [name, rule] of Object.entries(remote.guardSteps ?? {})) {
      const page = remote.manifest.guardPages?.[name];
      const isOwn = remote.manifest.routes.some(({ path }) => path === route.path);
      if (page && (isOwn || !rule.optional)) offered.set(name, { ...rule, remote, page });
    }
  }
  const steps = [...offered.values()];
  // Two steps that guarded each other's pages would send the user back and forth for ever.
  if (steps.some(({ page }) => page === route.path)) return [];
  if (route.guarded) return steps.filter(({ shell }) => shell);
  return (route.guard ?? []).flatMap((name) => offered.get(name) ?? []);
}
