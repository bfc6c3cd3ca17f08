import type { RegistryRelease, RemoteParcel } from '@guildhall/sdk/contract';

/** Takes the place of the shell's module of this name: a plain `import()`, and no federation. */
export async function importParcel(
  { manifest }: RegistryRelease,
  { module, pathname }: { module: string; pathname?: string },
): Promise<RemoteParcel> {
  const { parcelOf } = await import('./parcels');
  const parcel = parcelOf(manifest.name, module);
  if (pathname) await parcel.preload?.(pathname);
  return parcel;
}
