import { transaction } from '../../core/db/transaction';
import type { Settings } from '../../core/settings/settings';
import { audit } from '../../platform/audit/audit';
import { checkBot, listHoldUps } from '../../platform/discord/checkBot';
import { INTERACTIONS_PATH } from '../../platform/discord/interactions/endpoint';
import { resendMirrors } from '../../platform/discord/mirrors/mirror';
import { inviteUrl } from '../../platform/discord/permissions';
import type { Handlers } from '../../platform/plugin/handlers';

/** On the same site as the consent page, which makes it the stand-in's in the demo. */
function channelUrl({ discord }: Settings): string | null {
  const { authorizeUrl, guildId, eventsChannelId } = discord;
  if (!eventsChannelId) return null;
  return authorizeUrl.replace(/\/oauth2\/authorize$/, `/channels/${guildId}/${eventsChannelId}`);
}

export const discordHandlers: Handlers = {
  async getDiscordSetup({ context }) {
    const { settings } = context;
    return {
      checks: await checkBot(settings),
      hold_ups: await listHoldUps(context),
      invite_url: inviteUrl(settings),
      endpoint_url: settings.publicUrl + INTERACTIONS_PATH,
      channel_url: channelUrl(settings),
    };
  },

  resendToDiscord: ({ context, user }) =>
    transaction(context, async (tx) => {
      await resendMirrors(tx);
      const summary = "Sent the bot's messages, events and commands to Discord again";
      await audit(tx, { actor: user, action: 'settings.discord', summary });
      return { success: true };
    }),
};
