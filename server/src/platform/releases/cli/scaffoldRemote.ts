import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RESERVED_PATHS } from '@guildhall/sdk/contract';
import { OperatorError } from '../../../core/OperatorError';
import { packagePath } from '../../../core/packagePath';
import { type Files, readFolder, writeFolder } from '../builds/files';
import { checkRemoteName } from '../publisher';
import { addOurPackages, type Manifest, toJson, withOurRanges } from './ownProject';

/**
 * A working remote named `starter`, in layers: `clone` or `project` for where it lives, and then
 * `welcome` or `service` for what it does. A file that tools must not find there ends in `.txt`,
 * and a hidden one begins with `dot-`.
 */
const TEMPLATE = 'shared/build/template';
/** Their packages, descriptions or API paths already go by these names. */
const TAKEN_NAMES = /^(build|common|guildhall|releases|rules|sdk|server|services|shell|ui)$/;

export async function scaffoldRemote(name: string, options: { service?: boolean }): Promise<void> {
  checkRemoteName(name);
  if (TAKEN_NAMES.test(name) || RESERVED_PATHS.includes(`/${name}`)) {
    throw new OperatorError(`Guildhall itself uses the name "${name}". Choose another.`);
  }
  const checkout = findCheckout(process.cwd());
  const folder = checkout ? join(checkout, 'remotes', name) : resolve(name);
  if (existsSync(folder)) throw new OperatorError(`${folder} already exists.`);

  const layers = [checkout ? 'clone' : 'project', options.service ? 'service' : 'welcome'];
  const files = await readTemplate(
    layers,
    name,
    checkout ? '../../shared/' : 'node_modules/@guildhall/',
  );
  const plain: Manifest = JSON.parse(String(files.get('package.json')));
  const manifest = withOurRanges(options.service ? withService(plain) : plain);
  files.set('package.json', toJson(manifest));
  await writeFolder(folder, checkout ? files : await addOurPackages(files));

  const generate = options.service ? ['npm run generate'] : [];
  const steps = checkout
    ? ['npm install --ignore-scripts', ...generate, `npm run dev -w remotes/${name}`]
    : [`cd ${name}`, 'npm install', 'npm run dev'];
  const guide = checkout ? 'docs/remotes.md' : 'Its README.md';
  console.log([`Made ${checkout ? 'remotes/' : './'}${name}. Next:`, ...steps].join('\n  '));
  console.log(`${guide} takes it from there to live.`);
}

/** An installed package has the template too, and no tests to configure. */
function findCheckout(folder: string): string | undefined {
  if ([TEMPLATE, 'vitest.config.ts'].every((path) => existsSync(join(folder, path)))) return folder;
  return folder === dirname(folder) ? undefined : findCheckout(dirname(folder));
}

async function readTemplate(layers: string[], name: string, packages: string): Promise<Files> {
  const title = name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const files: Files = new Map();
  for (const layer of layers) {
    for (const [path, content] of await readFolder(packagePath(TEMPLATE, layer))) {
      const text = String(content)
        .replace(/[sS]tarter/g, (word) => (word[0] === 's' ? name : title))
        .replaceAll('../../shared/', packages);
      files.set(path.replace(/^dot-/, '.').replace(/\.txt$/, ''), Buffer.from(text));
    }
  }
  return files;
}

function withService({ scripts, dependencies, ...rest }: Manifest): Manifest {
  return {
    ...rest,
    scripts: {
      ...scripts,
      typecheck: `${scripts?.typecheck} && tsc -p service`,
      service: 'tsx service/main.ts',
    },
    dependencies: { ...dependencies, fastify: '*', jose: '*', 'light-my-request': '*', tsx: '*' },
  };
}
