/// <reference types="@rspack/core/module" />
import type { RemoteParcel } from '@guildhall/sdk/contract';

// One chunk holds every remote's table of pages, so a move needs nothing but the page's own files.
const apps = import.meta.webpackContext('../../../../remotes', {
  regExp: /^\.\/[^/]+\/src\/app\.tsx?$/,
});

/** Slots are left out: no measured page has one. */
export function parcelOf(remote: string, module: string): RemoteParcel {
  const key = apps.keys().find((file) => file.startsWith(`./${remote}/src/${module.slice(2)}.`));
  if (!key) throw new Error(`The single bundle has no ${module} of ${remote}.`);
  return Object(apps(key)).default;
}
