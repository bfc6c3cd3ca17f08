import { truncate } from '@guildhall/rules/common/text';
import { enqueue } from '../outbox/enqueue';
import type { Context } from '../plugin/context';

export const ANNOUNCEMENT = 'discord-announcement';

interface Announcement {
  /** Plain text: what Discord would read as formatting or a link is escaped. */
  title: string;
  message: string;
  /** A path of this site. */
  url: string;
  dedupeKey: string;
}

function escapeMarkdown(text: string, limit: number): string {
  // Escaping can double the length.
  return truncate(text, limit / 2).replace(/[\\*_~`|<>[\]#]|^-/gm, '\\$&');
}

/** Posts to the club's Discord channel, if it has a webhook, and pings nobody. */
export async function announce(tx: Context, announcement: Announcement): Promise<void> {
  if (!tx.settings.discord.webhookUrl) return;
  const embed = {
    title: escapeMarkdown(announcement.title, 256),
    description: escapeMarkdown(announcement.message, 2048),
    url: tx.settings.publicUrl + announcement.url,
  };
  await enqueue(tx, {
    kind: ANNOUNCEMENT,
    dedupeKey: `${ANNOUNCEMENT} ${announcement.dedupeKey}`,
    payload: { embeds: [embed], allowed_mentions: { parse: [] } },
  });
}
