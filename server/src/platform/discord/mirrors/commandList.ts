import { today } from '../../../core/clock';
import { presentFeatures } from '../../plugin/apps';
import type { BotCommand } from '../../plugin/bot';
import type { Context } from '../../plugin/context';
import { asBot } from '../bot';
import { type Mirror, setMirrors } from './mirror';

interface CommandList {
  path: string;
  commands: Pick<BotCommand, 'name' | 'description' | 'options'>[];
  /** Discord drops the list when the bot is removed from the server, so it is sent each day. */
  day: string;
}

async function replace(context: Context, { path, commands }: CommandList): Promise<true> {
  await asBot(context, path, { method: 'PUT', body: commands });
  return true;
}

/** One call replaces the whole list, so it is safe to repeat, and the list needs no id. */
export const commandList: Mirror<CommandList> = {
  kind: 'discord-commands',
  name: 'The list of commands',
  find: async () => 'list',
  create: (context, list) => replace(context, list).then(() => 'list'),
  update: (context, _id, list) => replace(context, list),
  async remove(context, _id, list) {
    await replace(context, { ...list, commands: [] });
  },
};

/** Offers the commands of the apps that are on. Without the key nothing could answer them. */
export async function registerCommands(tx: Context): Promise<void> {
  const { clientId, guildId, publicKey } = tx.settings.discord;
  const list = {
    path: `/applications/${clientId}/guilds/${guildId}/commands`,
    commands: (await presentFeatures(tx))
      .flatMap((feature) => feature.bot?.commands ?? [])
      .map(({ name, description, options }) => ({ name, description, options })),
    day: today(tx),
  };
  await setMirrors(tx, commandList, [
    { key: 'commands', wanted: publicKey ? list : null, mayCreate: true },
  ]);
}
