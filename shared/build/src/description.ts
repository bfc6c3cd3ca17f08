import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, createConfig } from '@redocly/openapi-core';

/** The remote's API description as one document. A remote without one calls nothing. */
export async function bundleDescription(directory: string, name: string): Promise<unknown> {
  const candidates = [
    join(directory, 'openapi.yaml'),
    join(directory, `../../openapi/${name}.yaml`),
  ];
  const ref = candidates.find((file) => existsSync(file));
  if (!ref) return { openapi: '3.1.0', info: { title: name, version: '1.0.0' }, paths: {} };

  const result = await bundle({ ref, config: await createConfig({}) });
  const errors = result.problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0)
    throw new Error(`${ref}: ${errors.map(({ message }) => message).join(' ')}`);
  return result.bundle.parsed;
}
