import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RESERVED_PATHS } from '@guildhall/sdk/contract';
import { OperatorError } from '../../../core/OperatorError';
import { type Files, readFolder } from '../builds/readFolder';
import { writeFolder } from '../builds/writeFolder';
import { checkRemoteName } from '../checkRemoteName';

/** A working remote named `starter`. A file that tools must not find there ends in `.txt`. */
const TEMPLATE = 'shared/build/template';
/** Their packages, descriptions or API paths already go by these names. */
const TAKEN_NAMES = ['build', 'common', 'releases', 'rules', 'sdk', 'server', 'shell', 'ui'];

export async function scaffoldRemote(name: string): Promise<void> {
  checkRemoteName(name);
  if (TAKEN_NAMES.includes(name) || RESERVED_PATHS.includes(`/${name}`)) {
    throw new OperatorError(`Guildhall itself uses the name "${name}". Choose another.`);
  }
  const checkout = findCheckout(process.cwd());
  const folder = join(checkout, 'remotes', name);
  if (existsSync(folder)) throw new OperatorError(`${folder} already exists.`);

  for (const layer of ['remote', 'clone']) {
    await writeFolder(folder, rename(await readFolder(join(checkout, TEMPLATE, layer)), name));
  }
  console.log(`Made remotes/${name}. Next:
  npm install --ignore-scripts
  npm run dev -w remotes/${name}
docs/remotes.md takes it from there to live.`);
}

function findCheckout(folder: string): string {
  if (existsSync(join(folder, TEMPLATE))) return folder;
  if (folder !== dirname(folder)) return findCheckout(dirname(folder));
  throw new OperatorError(
    "Run this in a clone of Guildhall's repository: remotes are built there.",
  );
}

function rename(template: Files, name: string): Files {
  const title = name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return new Map(
    [...template].map(([path, content]) => {
      const text = String(content).replace(/[sS]tarter/g, (word) =>
        word[0] === 's' ? name : title,
      );
      return [path.replace(/\.txt$/, ''), Buffer.from(text)];
    }),
  );
}
