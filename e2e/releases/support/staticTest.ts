import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { SAMPLE_ACCOUNTS } from '../../../server/src/app/demo/standIn/accounts';
import { runGuildhall } from '../../../server/src/testing/guildhallCommand';
import { test as base, expect } from '../../support/test';
import { hostStatically } from './hostStatically';
import { proxyCoreApi, proxyPaths } from './proxyCoreApi';

async function listen(host: FastifyInstance): Promise<string> {
  const address = await host.listen({ host: '127.0.0.1', port: 0 });
  return address.replace('127.0.0.1', 'localhost');
}

/**
 * Pages come from static files, Pokebot from a second origin, and the API from a third that offers
 * only the core. The test fails if the front end sends that an addition.
 */
export const test = base.extend({
  async baseURL({ club }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'guildhall-static-'));
    const trespasses: string[] = [];
    const site = hostStatically(join(folder, 'site'));
    proxyPaths(site, ['/v1/auth/callback', '/media/*'], club.url);
    const hosts = [site, hostStatically(join(folder, 'cdn')), proxyCoreApi(club.url, trespasses)];
    const [siteUrl = '', cdnUrl, apiUrl] = await Promise.all(hosts.map(listen));
    club.context.settings.publicUrl = siteUrl;

    const options = ['--core-only', `--api-url=${apiUrl}/v1`, `--remote-url=pokebot=${cdnUrl}`];
    const env = {
      CLUB_NAME: 'Static Club',
      CLUB_TIME_ZONE: club.context.settings.timeZone,
      ADMIN_DISCORD_IDS: SAMPLE_ACCOUNTS.admin.id,
    };
    const written = await runGuildhall(['static', 'site', ...options], { cwd: folder, env });
    expect(written.status, written.output).toBe(0);
    await rename(join(folder, 'site/remotes/pokebot'), join(folder, 'cdn'));

    await use(siteUrl);
    await Promise.all(hosts.map((host) => host.close()));
    await rm(folder, { recursive: true });
    expect(trespasses).toEqual([]);
  },

  // No server tells a static page the time, so the browser's clock must agree with the club's.
  async context({ context, club }, use) {
    await context.clock.setSystemTime(club.clock.now());
    await use(context);
  },
});
