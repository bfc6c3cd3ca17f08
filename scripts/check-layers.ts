import { findBreaches, PACKAGES, readImports } from './layers';

for (const { root, layers } of PACKAGES) {
  for (const breach of findBreaches(await readImports(root), layers)) {
    console.error(`${root}: ${breach}`);
    process.exitCode = 1;
  }
}
