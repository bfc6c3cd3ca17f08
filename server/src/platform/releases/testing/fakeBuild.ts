import {
  CONTRACT_VERSION,
  type Release,
  type RemoteManifest,
  type ShellBuild,
} from '@guildhall/sdk/contract';
import type { Files } from '../builds/files';
import { integrityOf } from '../builds/files';

interface Changes {
  manifest?: Partial<RemoteManifest>;
  release?: Partial<Release>;
  api?: object;
  files?: Record<string, string>;
}

function toFiles(texts: Record<string, string>): Files {
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

/** The smallest valid build of a remote: one page, whose script holds the name and version. */
export function fakeBuild(name: string, version: string, changes: Changes = {}): Files {
  const files = toFiles({
    'entry.js': `// entry of ${name} ${version}`,
    'page.js': `// page of ${name} ${version}`,
    'page.css': '.title-a1b2c3 { color: teal }',
    'openapi.json': JSON.stringify(changes.api ?? { paths: { '/user': { get: {} } } }),
    ...changes.files,
  });
  const release: Release = {
    name,
    version,
    manifest: {
      name,
      basePath: `/${name}`,
      contract: '1.0',
      routes: [{ path: `/${name}`, title: `The ${name} page`, access: 'visitor', page: 'Page' }],
      ...changes.manifest,
    },
    contract: CONTRACT_VERSION,
    shared: { react: '^19.0.0' },
    container: `${name}_${version}`.replace(/\W/g, '_'),
    entry: 'entry.js',
    files: [...files].map(([path, content]) => ({
      path,
      integrity: integrityOf(content),
      size: content.length,
    })),
    preload: { [`/${name}`]: ['page.js', 'page.css'] },
    ...changes.release,
  };
  return files.set('release.json', Buffer.from(JSON.stringify(release)));
}

export function fakeShell(hash = 'a1', react = '19.3.0'): Files {
  const build: ShellBuild = {
    contract: CONTRACT_VERSION,
    shared: { react },
    routes: [{ path: '/', title: 'Home', access: 'visitor', page: 'HomePage' }],
    preload: { '/': [`assets/home.${hash}.js`] },
  };
  return toFiles({
    'index.html': '<html lang="en"><head><title>Guildhall</title><!--head--><!--boot--></head>',
    'shell.json': JSON.stringify(build),
    'assets/main.css': ':root { --color-text: black }',
    'sw.js': '// worker',
    [`assets/home.${hash}.js`]: `// home ${hash}\n`.repeat(200),
  });
}
