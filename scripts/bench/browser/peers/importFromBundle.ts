import type { RegistryRelease, RemoteParcel } from '@guildhall/sdk/contract';
import type { ParcelRequest } from '../../../../shell/src/platform/remotes/importParcel';

function importExposed(remote: string, module: string): Promise<{ default: RemoteParcel }> {
  if (module === './app') {
    return import(
      /* webpackChunkName: "[request]" */
      /* webpackExclude: /node_modules/ */
      `../../../../remotes/${remote}/src/app.ts`
    );
  }
  return import(
    /* webpackChunkName: "[request]" */
    /* webpackInclude: /remotes\/\w+\/src\/(?!app\.)\w+\.tsx?$/ */
    `../../../../remotes/${remote}/src/${module.slice(2)}`
  );
}

/** Takes the place of the shell's function of this name: a plain `import()`, and no federation. */
export async function importParcel(
  { manifest }: RegistryRelease,
  { module, pathname }: ParcelRequest,
): Promise<RemoteParcel> {
  const { default: parcel } = await importExposed(manifest.name, module);
  if (pathname) await parcel.preload?.(pathname);
  return parcel;
}
