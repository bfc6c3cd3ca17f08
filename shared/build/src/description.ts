import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { bundle, createConfig } from '@redocly/openapi-core';
import { readManifest } from './readManifest';

export interface Description {
  openapi: string;
  info: { title: string; version: string };
  paths: Record<string, unknown>;
  components?: Record<string, Record<string, unknown>>;
}

const BANNER = '// Generated from the OpenAPI description by "npm run generate". Do not edit.\n\n';

function findDescription(folder: string): string | undefined {
  return ['openapi.yaml', 'openapi.yml', 'openapi.json']
    .map((name) => join(folder, name))
    .find((file) => existsSync(file));
}

/** The descriptions that a remote keeps in its own folder: the club's calls, and its service's. */
export function ownDescriptions(directory: string): string[] {
  return [directory, join(directory, 'service')].flatMap((folder) => findDescription(folder) ?? []);
}

async function bundleFile(file: string): Promise<Description> {
  const { problems, bundle: bundled } = await bundle({ ref: file, config: await createConfig({}) });
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return { paths: {}, ...bundled.parsed };
  const lines = errors.map(({ message, location }) => `  ${location[0]?.pointer}: ${message}`);
  throw new Error(`${file} is not valid:\n${lines.join('\n')}`);
}

/** A service describes its paths from its own root, and the page calls them through the club. */
function addService(description: Description, service: Description, name: string): Description {
  const paths = { ...description.paths };
  for (const [path, item] of Object.entries(service.paths))
    paths[`/services/${name}${path}`] = item;

  const components = { ...description.components };
  for (const [group, entries] of Object.entries(service.components ?? {})) {
    for (const [key, entry] of Object.entries(entries)) {
      if (!isDeepStrictEqual(components[group]?.[key] ?? entry, entry)) {
        throw new Error(`The service and the club both define "${group} ${key}". Rename yours.`);
      }
    }
    components[group] = { ...components[group], ...entries };
  }
  return { ...description, paths, components };
}

/** Every call that a remote makes, as one document. A remote without a description makes none. */
export async function describeRemote(directory: string, name: string): Promise<Description> {
  const file = findDescription(directory) ?? join(directory, `../../openapi/${name}.yaml`);
  const description = existsSync(file)
    ? await bundleFile(file)
    : { openapi: '3.1.0', info: { title: name, version: '1.0.0' }, paths: {} };
  const service = findDescription(join(directory, 'service'));
  return service ? addService(description, await bundleFile(service), name) : description;
}

/** The path and the text of a remote's generated types. */
export async function remoteTypes(directory: string): Promise<[path: string, text: string]> {
  // It loads the whole TypeScript compiler, which a build has no use for.
  const { default: openapiTS, astToString } = await import('openapi-typescript');
  const description = await describeRemote(directory, readManifest(directory).name);
  const source = Buffer.from(JSON.stringify(description));
  const types = astToString(await openapiTS(source, { defaultNonNullable: false }));
  return [join(directory, 'src/api/schema.gen.ts'), BANNER + types];
}

export async function writeTypes(directory: string): Promise<void> {
  const [path, text] = await remoteTypes(directory);
  if (existsSync(path) && (await readFile(path, 'utf8')) === text) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
