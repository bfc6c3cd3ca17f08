import type { RegistryRelease, RemoteParcel } from '@guildhall/sdk/contract';
import type { ParcelRequest } from '../../../../shell/src/platform/remotes/importParcel';

interface Application {
  default: RemoteParcel;
  slots: Record<string, () => Promise<{ default: RemoteParcel }>>;
}

const stylesheets = new Map<string, Promise<unknown>>();

function loadStyles(href: string): Promise<unknown> {
  const loading =
    stylesheets.get(href) ??
    new Promise((onload, onerror) => {
      const attributes = { rel: 'stylesheet', href, onload, onerror };
      document.head.append(Object.assign(document.createElement('link'), attributes));
    });
  stylesheets.set(href, loading);
  return loading;
}

/** Takes the place of the shell's function of this name: the browser resolves the remote's name. */
export async function importParcel(
  { manifest: { name } }: RegistryRelease,
  { module, pathname }: ParcelRequest,
): Promise<RemoteParcel> {
  const [application]: [Application, unknown] = await Promise.all([
    import(/* webpackIgnore: true */ `@guildhall/${name}`),
    loadStyles(`/assets/${name}/app.css`),
  ]);
  const { default: parcel } = (await application.slots[module]?.()) ?? application;
  if (pathname) await parcel.preload?.(pathname);
  return parcel;
}
