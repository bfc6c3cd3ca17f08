import { Command, InvalidArgumentError } from 'commander';
import { readEnvironment } from '../../../core/settings/readEnvironment';
import { parseSettings } from '../../../core/settings/settings';
import { assembleSite } from './assembleSite';

interface StaticOptions {
  apiUrl: string;
  coreOnly?: boolean;
  remoteUrl?: Map<string, string>;
}

function address(text: string): string {
  if (/^(\/|https?:\/\/)\S+$/.test(text)) return text.replace(/\/$/, '');
  throw new InvalidArgumentError('Give a path such as /v1, or an http or https address.');
}

function addRemoteUrl(text: string, known = new Map<string, string>()): Map<string, string> {
  const [, name, url] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !url) throw new InvalidArgumentError('Give it as NAME=ADDRESS.');
  return known.set(name, address(url));
}

export const staticCommand = new Command('static')
  .description('write the front end as static files, for a club with a /v1 server of its own')
  .argument('<dir>')
  .option('--api-url <address>', 'the API, up to and including /v1', address, '/v1')
  .option('--core-only', 'the server offers only the core API, so has no club settings to ask for')
  .option('--remote-url <name=address>', 'where remotes/NAME will be hosted', addRemoteUrl)
  .action(async (folder: string, { apiUrl, coreOnly, remoteUrl = new Map() }: StaticOptions) => {
    const { bundleDir, adminDiscordIds, clubName, timeZone } = parseSettings(readEnvironment());
    const club = coreOnly ? { name: clubName, timeZone } : undefined;
    const config = { apiUrl, adminDiscordIds, club };
    const { remotes } = await assembleSite(folder, { bundleDir, config, remoteUrls: remoteUrl });
    console.log(`Wrote the front end to ${folder}`);
    for (const { name, baseUrl } of remotes) console.log(`  ${name} loads from ${baseUrl}`);
  });
