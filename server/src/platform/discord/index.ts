import { USER_AGENT } from '../../core/discord/callDiscord';
import { parseRetryAfter } from '../../core/http/parseRetryAfter';
import type { Feature, Sender } from '../plugin/feature';
import { ANNOUNCEMENT } from './announce';

const postAnnouncement: Sender = async ({ settings, clock, log }, { payload, signal }) => {
  if (!settings.discord.webhookUrl) return { outcome: 'failed', error: 'No webhook is set.' };
  const url = new URL(settings.discord.webhookUrl);
  // Without this, Discord accepts a message before it knows whether it can post it.
  url.searchParams.set('wait', 'true');
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': USER_AGENT },
    body: JSON.stringify(payload),
    signal,
  });
  await response.body?.cancel();
  if (response.ok) return { outcome: 'sent' };

  const error = `Discord answered ${response.status}.`;
  if (response.status === 429 || response.status >= 500) {
    const afterMs = parseRetryAfter(response.headers.get('retry-after'), clock.now());
    return { outcome: 'retry', error, afterMs };
  }
  log.warn(
    { status: response.status },
    'Discord refused an announcement; check DISCORD_WEBHOOK_URL',
  );
  return { outcome: 'failed', error };
};

export const discord: Feature = { senders: { [ANNOUNCEMENT]: postAnnouncement } };
