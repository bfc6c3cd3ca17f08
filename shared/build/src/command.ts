// `guildhall-remote`, which the scripts of a project outside a clone run in the remote's folder.
import { join } from 'node:path';
import { writeTypes } from './description';
import { requirePackage } from './packages';

const folder = process.cwd();

async function dev(): Promise<void> {
  const { develop } = await import('./dev/develop');
  const guildhall = [join(requirePackage('guildhall', folder).folder, 'server/bin/guildhall.js')];
  const port = Number(process.env.PORT || 3000);
  await develop({ folders: [folder], port, server: guildhall, command: guildhall });
}

try {
  const [, , action] = process.argv;
  if (action === 'dev') await dev();
  else if (action === 'generate') await writeTypes(folder);
  else throw new Error('Usage: guildhall-remote dev | generate');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
