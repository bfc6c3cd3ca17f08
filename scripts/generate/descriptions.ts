import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { bundle, createConfig, parseYaml } from '@redocly/openapi-core';

interface Operation {
  operationId?: string;
  'x-access'?: string;
  'x-owner'?: string;
}

interface Component {
  /** The schemas of others that gain this one's properties. */
  'x-adds-to'?: string[];
  properties?: object;
}

export interface Description {
  openapi: string;
  info: { title: string; version: string };
  servers?: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
  components?: Record<string, Record<string, Component>>;
}

/** Reads one owner's description, with everything it borrows from others drawn in. */
export async function bundleDescription(file: string): Promise<Description> {
  const result = await bundle({ ref: file, config: await createConfig({}) });
  if (result.problems.length > 0) {
    const lines = result.problems.map(
      ({ message, location }) => `  ${location[0]?.pointer}: ${message}`,
    );
    throw new Error(`${file} is not valid:\n${lines.join('\n')}`);
  }
  return result.bundle.parsed;
}

function mergeGroups<Entry>(
  groupings: Record<string, Record<string, Entry>>[],
): Record<string, Record<string, Entry>> {
  const merged: Record<string, Record<string, Entry>> = {};
  for (const [group, entries] of groupings.flatMap((grouping) => Object.entries(grouping))) {
    const known = merged[group] ?? {};
    for (const [name, entry] of Object.entries(entries)) {
      if (name in known && !isDeepStrictEqual(known[name], entry)) {
        throw new Error(`"${group} ${name}" is defined twice. Define it once, and refer to it.`);
      }
    }
    merged[group] = { ...known, ...entries };
  }
  return merged;
}

export function mergeDescriptions(descriptions: Description[]): Description {
  return {
    openapi: '3.1.0',
    info: { title: 'Guildhall', version: '1.0.0' },
    servers: [{ url: '/v1' }],
    paths: mergeGroups(descriptions.map(({ paths }) => paths)),
    components: mergeGroups(descriptions.map(({ components }) => components ?? {})),
  };
}

export function operationsOf({ paths }: Description): Operation[] {
  return Object.values(paths)
    .flatMap((path) => Object.values(path))
    .filter((operation) => operation.operationId);
}

/** Marks the calls that `file` defines, and not those it borrows, unless they name an owner. */
export async function stampOwner(merged: Description, file: string, app: string): Promise<void> {
  const own = operationsOf(parseYaml(await readFile(file, 'utf8')) as Description);
  for (const operation of operationsOf(merged)) {
    const isOwn = own.some(({ operationId }) => operationId === operation.operationId);
    if (isOwn) operation['x-owner'] ??= app;
  }
}

/** Lets an app add fields to the platform's schemas without editing their description. */
export function applyAdditions({ components }: Description): void {
  const schemas = components?.schemas ?? {};
  for (const [name, addition] of Object.entries(schemas)) {
    for (const targetName of addition['x-adds-to'] ?? []) {
      const target = schemas[targetName];
      if (!target?.properties)
        throw new Error(`${name} adds to ${targetName}, which is no object.`);
      const taken = Object.keys(addition.properties ?? {}).find((field) =>
        Object.hasOwn(target.properties ?? {}, field),
      );
      if (taken) throw new Error(`${name} adds "${taken}" to ${targetName}, which has it already.`);
      target.properties = { ...target.properties, ...addition.properties };
    }
  }
}
