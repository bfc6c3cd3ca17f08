import { declaredSlots, type RemoteManifest } from '@guildhall/sdk/contract';

/**
 * What a remote claims that another live remote already has. Routes stay under their remote's base
 * path, which is one segment, so two remotes' routes collide exactly when their base paths do.
 */
export function collisions(manifest: RemoteManifest, live: readonly RemoteManifest[]): string[] {
  const others = live.filter((other) => other.name !== manifest.name);
  const slots = declaredSlots([...others, manifest]);
  const claims = claimsOf(manifest, (slot) => slots.get(slot)?.fills === 'one');
  return others.flatMap((other) =>
    claimsOf(other, () => true)
      .filter((claim) => claims.includes(claim))
      .map((claim) => `It collides with the remote "${other.name}" over ${claim}.`),
  );
}

function claimsOf(
  { basePath, slots = {}, guardPages = {} }: RemoteManifest,
  isExclusive: (slot: string) => boolean,
): string[] {
  return [
    `the routes under ${basePath}`,
    ...Object.keys(slots)
      .filter(isExclusive)
      .map((slot) => `the slot ${slot}`),
    ...Object.keys(guardPages).map((step) => `the guard's ${step} page`),
  ];
}
