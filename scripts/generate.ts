import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { ownDescriptions, remoteTypes } from '@guildhall/build/description';
import {
  applyAdditions,
  bundleDescription,
  mergeDescriptions,
  stampOwner,
} from './generate/descriptions';
import { designTokenFiles } from './generate/designTokens';
import { typesFor, visitorOperationsType } from './generate/types';
import { remoteNames } from './setup/remoteNames.js';

/** The shell's description, and each remote's, gives that package its client types. */
function clientFolder(owner: string): string {
  return owner === 'shell' ? 'shell/src/platform' : `remotes/${owner}/src`;
}

async function generateFiles(): Promise<Map<string, string>> {
  const owners = (await readdir('openapi'))
    .filter((file) => file.endsWith('.yaml') && file !== 'common.yaml')
    .map((file) => basename(file, '.yaml'))
    .sort();
  const files = new Map<string, string>();
  const descriptions = [];

  for (const owner of owners) {
    const description = await bundleDescription(`openapi/${owner}.yaml`);
    descriptions.push(description);
    if (existsSync(clientFolder(owner))) {
      files.set(`${clientFolder(owner)}/api/schema.gen.ts`, await typesFor(description));
    }
  }

  for (const folder of remoteNames().map((name) => `remotes/${name}`)) {
    if (ownDescriptions(folder).length > 0) files.set(...(await remoteTypes(folder)));
  }

  const merged = mergeDescriptions(descriptions);
  for (const app of owners.filter((owner) => existsSync(`server/src/features/${owner}`))) {
    await stampOwner(merged, `openapi/${app}.yaml`, app);
  }
  applyAdditions(merged);
  files.set('server/src/core/api/openapi.gen.json', `${JSON.stringify(merged, null, 1)}\n`);
  files.set(
    'server/src/core/api/schema.gen.ts',
    (await typesFor(merged)) + visitorOperationsType(merged),
  );
  for (const [path, text] of designTokenFiles()) files.set(path, text);
  return files;
}

const onlyCheck = process.argv.includes('--check');

for (const [path, text] of await generateFiles()) {
  if (existsSync(path) && (await readFile(path, 'utf8')) === text) continue;
  if (onlyCheck) {
    console.error(`${path} is stale. Run "npm run generate" and commit the result.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
    console.log(`Wrote ${path}`);
  }
}
