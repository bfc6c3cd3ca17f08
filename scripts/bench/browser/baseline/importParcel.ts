import type { RegistryRelease, RemoteParcel } from '@guildhall/sdk/contract';

/**
 * Takes the place of the shell's module of this name: a plain `import()`, and no federation. Slots
 * are left out, since no measured page has one.
 */
export async function importParcel(
  { manifest }: RegistryRelease,
  { pathname }: { pathname?: string },
): Promise<RemoteParcel> {
  const { default: parcel } = await import(
    /* webpackChunkName: "[request]" */
    /* webpackExclude: /node_modules/ */
    `../../../../remotes/${manifest.name}/src/app.ts`
  );
  if (pathname) await parcel.preload?.(pathname);
  return parcel;
}
