import type { RemoteManifest } from './manifest';

/** First path segments that the shell and the server keep for themselves. */
export const RESERVED_PATHS = [
  '/assets',
  '/auth-success',
  '/events',
  '/healthz',
  '/icons',
  '/login',
  '/moderation',
  '/privacy',
  '/remotes',
  '/user',
  '/v1',
];

/** The rules of `remote.json` that its JSON Schema cannot state. Check the schema first. */
export function manifestProblems(manifest: RemoteManifest): string[] {
  const { basePath, routes } = manifest;
  const paths = routes.map((route) => route.path);
  const problems: string[] = [];

  if (RESERVED_PATHS.includes(basePath)) {
    problems.push(`The base path ${basePath} belongs to the shell.`);
  }
  paths.forEach((path, index) => {
    if (!`${path}/`.startsWith(`${basePath}/`)) {
      problems.push(`The route ${path} is outside the base path ${basePath}.`);
    }
    if (paths.indexOf(path) !== index) problems.push(`The route ${path} is listed twice.`);
  });
  for (const path of linkedPaths(manifest)) {
    if (!paths.includes(path)) problems.push(`${path} is linked to, but is not one of the routes.`);
  }
  for (const slot of Object.keys(manifest.ownSlots ?? {})) {
    if (!slot.startsWith(`${manifest.name}.`)) {
      problems.push(`The name of the slot ${slot} must start with "${manifest.name}.".`);
    }
  }
  return problems;
}

function linkedPaths(manifest: RemoteManifest): string[] {
  const links = [
    ...(manifest.navigation?.entries ?? []),
    ...(manifest.userMenu ?? []),
    ...(manifest.homeCard ? [manifest.homeCard] : []),
    ...(manifest.about?.homeButton ? [manifest.about.homeButton] : []),
  ];
  return [
    ...links.map((link) => link.path),
    ...Object.values(manifest.guardPages ?? {}),
    ...Object.values(manifest.redirects ?? {}),
  ];
}
