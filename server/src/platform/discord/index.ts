import { transaction } from '../../core/db/transaction';
import type { Feature } from '../plugin/feature';
import { problem, warning } from '../plugin/operator';
import { ANNOUNCEMENT, isWebhookDead, postAnnouncement, REPLACE_WEBHOOK } from './announce';
import { hasBot } from './bot';
import { listHoldUps } from './checkBot';
import {
  chooseDirectMessages,
  DIRECT_MESSAGE,
  directMessageActions,
  queueDirectMessages,
  readDirectMessages,
  sendDirectMessage,
} from './directMessages';
import { forgetInteractions } from './interactions/act';
import { serveInteractions } from './interactions/endpoint';
import { forgetLateReplies, LATE_REPLY, sendLateReply } from './interactions/lateReplies';
import { channelMessage } from './mirrors/channelMessage';
import { commandList, registerCommands } from './mirrors/commandList';
import { retryMirrors } from './mirrors/mirror';
import { scheduledEvent } from './mirrors/scheduledEvent';
import { senderOf } from './mirrors/sendMirror';

export const discord: Feature = {
  handlers: {
    getDirectMessages: ({ context, user }) => readDirectMessages(context, user),
    setDirectMessages: ({ context, user, body }) =>
      transaction(context, async (tx) => {
        await chooseDirectMessages(tx, user, body.enabled);
        return readDirectMessages(tx, user);
      }),
  },
  routes: serveInteractions,
  bot: { actions: directMessageActions },
  senders: {
    [ANNOUNCEMENT]: postAnnouncement,
    [DIRECT_MESSAGE]: sendDirectMessage,
    [LATE_REPLY]: sendLateReply,
    [channelMessage.kind]: senderOf(channelMessage),
    [scheduledEvent.kind]: senderOf(scheduledEvent),
    [commandList.kind]: senderOf(commandList),
  },
  dueWork: {
    registerCommands: (context) => transaction(context, registerCommands),
    retryMirrors,
    forgetInteractions,
    forgetLateReplies,
  },
  onAppsChanged: registerCommands,
  onNotified: queueDirectMessages,

  async exportUser(context, user) {
    const { available: _, ...choice } = await readDirectMessages(context, user);
    return { discord_direct_messages: choice };
  },

  async seedDemo({ context, samples }) {
    if (hasBot(context.settings)) await chooseDirectMessages(context, samples.member, true);
  },

  async examine(context) {
    const isDead = await isWebhookDead(context);
    return [
      ...(isDead ? [problem('Discord no longer knows the webhook.', REPLACE_WEBHOOK)] : []),
      ...(await listHoldUps(context)).map((why) => warning('Discord is out of date.', why)),
    ];
  },
};
