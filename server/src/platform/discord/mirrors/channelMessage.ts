import type { APIEmbed, APIMessage } from 'discord-api-types/v10';
import { type Message, pingingNobody } from '../../../core/discord/messages';
import type { Context } from '../../plugin/context';
import { asBot, ifRefused, postedOnce } from '../bot';
import type { Mirror } from './mirror';

const UNKNOWN_CHANNEL = 10003;
const UNKNOWN_MESSAGE = 10008;

interface ChannelMessage {
  channelId: string;
  /** The address of its first embed tells it from the bot's other messages. */
  message: Message;
}

/** Among a channel's latest hundred. Without the right to read them, a nonce is the only guard. */
export async function findOwnMessage(
  context: Context,
  channelId: string,
  isIt: (embed: APIEmbed) => boolean,
): Promise<string | undefined> {
  const path = `/channels/${channelId}/messages?limit=100`;
  const latest = await asBot<APIMessage[]>(context, path).catch(ifRefused());
  const isOwn = ({ author }: APIMessage) => author?.id === context.settings.discord.clientId;
  return latest?.find((message) => isOwn(message) && message.embeds.some(isIt))?.id;
}

export const channelMessage: Mirror<ChannelMessage> = {
  kind: 'discord-message',
  name: 'A channel message',

  find: (context, { channelId, message }) =>
    findOwnMessage(context, channelId, ({ url }) => url === message.embeds?.[0]?.url),

  async create(context, { channelId, message }, attemptKey) {
    const body = { ...pingingNobody(message), ...postedOnce(context, attemptKey) };
    return (await asBot<APIMessage>(context, `/channels/${channelId}/messages`, { body })).id;
  },

  async update(context, id, { channelId, message }, before) {
    if (channelId !== before.channelId) {
      // The old channel may be closed to the bot by now, which must not hold up the new one.
      await this.remove(context, id, before).catch(ifRefused());
      return false;
    }
    const edited = await asBot(context, `/channels/${channelId}/messages/${id}`, {
      method: 'PATCH',
      body: pingingNobody(message),
    }).catch(ifRefused(UNKNOWN_MESSAGE, UNKNOWN_CHANNEL));
    return edited !== null;
  },

  async remove(context, id, { channelId }) {
    await asBot(context, `/channels/${channelId}/messages/${id}`, { method: 'DELETE' }).catch(
      ifRefused(UNKNOWN_MESSAGE, UNKNOWN_CHANNEL),
    );
  },
};
