import { readdir } from 'node:fs/promises';
import { findAppPaths, findBreaches, PACKAGES, readImports } from './layers';

const apps = await readdir('server/src/features');

for (const { root, layers } of PACKAGES) {
  const imports = await readImports(root);
  for (const breach of [...findBreaches(imports, layers), ...(await findAppPaths(root, apps))]) {
    console.error(`${root}: ${breach}`);
    process.exitCode = 1;
  }
}
