import type { RemoteManifest } from '@guildhall/sdk/contract';

/**
 * What a remote claims that another live remote already has. Routes stay under their remote's base
 * path, which is one segment, so two remotes' routes collide exactly when their base paths do.
 */
export function collisions(manifest: RemoteManifest, live: readonly RemoteManifest[]): string[] {
  const claims = claimsOf(manifest);
  return live
    .filter((other) => other.name !== manifest.name)
    .flatMap((other) =>
      claimsOf(other)
        .filter((claim) => claims.includes(claim))
        .map((claim) => `It collides with the remote "${other.name}" over ${claim}.`),
    );
}

function claimsOf({ basePath, slots = {}, guardPages = {} }: RemoteManifest): string[] {
  return [
    `the routes under ${basePath}`,
    ...Object.keys(slots).map((slot) => `the slot ${slot}`),
    ...Object.keys(guardPages).map((step) => `the guard's ${step} page`),
  ];
}
