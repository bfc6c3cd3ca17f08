import { isDeepStrictEqual } from 'node:util';
import { bundle, createConfig } from '@redocly/openapi-core';

export interface Description {
  openapi: string;
  info: { title: string; version: string };
  servers?: { url: string }[];
  paths: Record<string, Record<string, { operationId?: string; 'x-access'?: string }>>;
  components?: Record<string, Record<string, unknown>>;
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
