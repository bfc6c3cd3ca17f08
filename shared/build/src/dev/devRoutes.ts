import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  type Registry,
  type RegistryRemote,
  type Release,
  toRegistryRelease,
} from '@guildhall/sdk/contract';
import type { Demo } from './startDemo';

type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

export function devPath(remote: string): string {
  return `/dev/${remote}/`;
}

/** Without hashes or a fallback: the files change as you type, and a crash should show. */
async function fromSource(name: string, request: IncomingMessage): Promise<RegistryRemote> {
  const address = `http://127.0.0.1:${request.socket.localPort}${devPath(name)}release.json`;
  const release: Release = await (await fetch(address)).json();
  const unhashed = { ...release, version: 'dev', files: [], preload: {} };
  const api = await (await fetch(new URL('openapi.json', address))).json();
  const guardSteps = Object(api)['x-guard-steps'];
  return { name, ...toRegistryRelease(unhashed, devPath(name)), guardSteps };
}

async function registry(hot: string[], demo: Demo, request: IncomingMessage): Promise<Registry> {
  await demo.isOpen;
  const headers = { cookie: request.headers.cookie ?? '' };
  const live: Registry = await (await fetch(`${demo.url}/registry.json`, { headers })).json();
  const others = live.remotes.filter((remote) => !hot.includes(remote.name));
  return {
    remotes: [...others, ...(await Promise.all(hot.map((name) => fromSource(name, request))))],
  };
}

const POLICY = 'content-security-policy';

/** Pages get the demo's own policy, so that what production would block fails here too. */
export function productionPolicy(demo: Demo): Middleware {
  let policy: string | undefined;
  async function readPolicy(): Promise<string> {
    await demo.isOpen;
    policy ??= String((await fetch(`${demo.url}/healthz`)).headers.get(POLICY));
    return policy;
  }
  return (_request, response, next) => {
    readPolicy().then((value) => {
      response.setHeader(POLICY, value);
      next();
    }, next);
  };
}

/** The shell starts as on static hosting, with a registry that points at the remotes' sources. */
export function devRoutes(hot: string[], demo: Demo): Middleware {
  return (request, response, next) => {
    function send(type: string, body: string): void {
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    }
    switch (request.url) {
      case '/config.json':
        return send('application/json', '{}');
      // A worker's cache would hide edits.
      case '/sw.js':
        return send('text/javascript', '');
      case '/registry.json':
        registry(hot, demo, request).then(
          (found) => send('application/json', JSON.stringify(found)),
          next,
        );
        return;
      default:
        next();
    }
  };
}
