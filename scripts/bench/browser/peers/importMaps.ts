// The shell and each remote as ES modules, built apart. single-spa mounts them, and the browser's
// import map tells it where they and React are. There is no federation runtime.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Release, SHARED_MODULES } from '@guildhall/sdk/contract';
import type { Compilation, Configuration } from '@rspack/core';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../../../server/src/core/packagePath';
import { baseConfig } from '../../../../shared/build/src/baseConfig';
import { importedFiles } from '../../../../shared/build/src/pageFiles';
import { remoteChunks } from '../../../../shared/build/src/splitChunks';
import { compile, type Peer, shellWith, writePeer } from './writePeer';

const BORROWED = {
  externalsType: 'module',
  externals: [...SHARED_MODULES],
} satisfies Configuration;
const ES_MODULES = { module: true, chunkFormat: 'module', chunkLoading: 'import' } as const;
const LIBRARIES = 'libraries';

/** Builds this code as `/assets/NAME/app.js`. */
async function compileModule(
  dist: string,
  name: string,
  code: string,
  { optimization, ...more }: Configuration = {},
): Promise<Compilation> {
  const entry = join(dist, '..', `${name}.ts`);
  await writeFile(entry, code);
  const base = baseConfig({ directory: packagePath(), development: false }, name);
  return compile({
    ...base,
    ...more,
    entry: { app: entry },
    optimization: { ...base.optimization, ...optimization },
    output: {
      ...base.output,
      ...ES_MODULES,
      library: { type: 'module' },
      path: join(dist, 'assets', name),
      publicPath: `/assets/${name}/`,
      filename: '[name].js',
      cssFilename: '[name].css',
    },
  });
}

/** One file stands for all the libraries, since over HTTP/1.1 five would cost a round trip. */
async function librariesCode(): Promise<string> {
  const names = await Promise.all(
    SHARED_MODULES.map(async (name) => Object.keys(await import(name))),
  );
  const exported = new Set(names.flat().filter((name) => /^\w+$/.test(name) && name !== 'default'));
  return `const all = { ${SHARED_MODULES.map((name) => `...require('${name}')`)} };
    export const { ${[...exported]} } = all;
    export default all;`;
}

function remoteCode({ name, manifest }: Release): string {
  const source = (module: string): string =>
    JSON.stringify(packagePath('remotes', name, 'src', module));
  const slots = Object.values(manifest.slots ?? {}).map(
    (module) => `'${module}': () => import(${source(module)})`,
  );
  return `export { default } from ${source('app')}; export const slots = { ${slots} };`;
}

function importMap(releases: Release[]): string {
  const fileOf = (name: string): string => `/assets/${name}/app.js`;
  const imports = Object.fromEntries([
    ...SHARED_MODULES.map((name) => [name, fileOf(LIBRARIES)]),
    ...releases.map(({ name }) => [`@guildhall/${name}`, fileOf(name)]),
  ]);
  return `<script type="importmap">${JSON.stringify({ imports })}</script>
    <link rel="modulepreload" href="${fileOf(LIBRARIES)}">`;
}

/** An import map is an inline script, and a module has its own kind of preload. */
function serveModules(app: FastifyInstance): void {
  app.addHook('onSend', async (_request, reply, body) => {
    if (typeof body !== 'string' || !body.includes('"importmap"')) return body;
    reply.removeHeader('content-security-policy');
    return body.replaceAll('rel="preload" as="script"', 'rel="modulepreload"');
  });
}

export async function buildImportMaps(): Promise<Peer> {
  const { folder, extend } = await writePeer('import-maps', async (dist, releases) => {
    const shell = shellWith('importFromMap.ts', dist);
    await compile({ ...shell, ...BORROWED, output: { ...shell.output, ...ES_MODULES } });
    await compileModule(dist, LIBRARIES, await librariesCode());
    const page = join(dist, 'index.html');
    const html = await readFile(page, 'utf8');
    await writeFile(
      page,
      html.replace('<script defer', `${importMap(releases)}<script type="module"`),
    );

    const built = new Map<string, Compilation>();
    for (const release of releases) {
      const optimization = { splitChunks: remoteChunks(release.manifest.routes) };
      const options = { ...BORROWED, optimization };
      built.set(
        release.name,
        await compileModule(dist, release.name, remoteCode(release), options),
      );
    }
    return (remote, page) => {
      const compilation = built.get(remote);
      const ofPage = (compilation && importedFiles(compilation, page)) ?? [];
      return ['app.js', 'app.css', ...ofPage].map((file) => `assets/${remote}/${file}`);
    };
  });
  return {
    folder,
    extend(app) {
      extend(app);
      serveModules(app);
    },
  };
}
