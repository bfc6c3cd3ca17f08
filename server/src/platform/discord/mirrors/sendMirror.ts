import { isDeepStrictEqual } from 'node:util';
import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { transaction } from '../../../core/db/transaction';
import { DiscordError } from '../../../core/discord/DiscordError';
import type { Context } from '../../plugin/context';
import type { Sender } from '../../plugin/feature';
import { isPassing, retrySoon, tellAdmins } from '../bot';
import { discordMirrors } from '../tables';
import { type Mirror, type MirrorRow, queueMirrors } from './mirror';

const queuedTurn = z.object({ id: z.number(), turn: z.number() });

const ADVICE: Record<number, string> = {
  10003: 'The channel does not exist. Check DISCORD_EVENTS_CHANNEL_ID.',
  30034: 'Discord allows 200 new commands a day. The rest follow tomorrow.',
  30038: 'Discord holds 100 scheduled events at most. The rest follow as those end.',
  50001: "The bot has no access. Invite it again, and check the channel's permissions.",
  50013: "The bot lacks a permission. The Admin panel's Discord page names it.",
};

function isItsTurn({ id, turn }: Pick<MirrorRow, 'id' | 'turn'>): SQL | undefined {
  const row = discordMirrors;
  return and(eq(row.id, id), eq(row.turn, turn), eq(row.state, 'queued'));
}

/** Resolves with Discord's id for the thing, or null if Discord now has none. */
async function bringInStep<Thing>(
  context: Context,
  mirror: Mirror<Thing>,
  row: MirrorRow,
): Promise<string | null> {
  // `setMirrors` stored both, for this mirror.
  const { wanted, shown } = row as { wanted: Thing | null; shown: Thing | null };
  const known = row.isInDoubt && shown ? await mirror.find(context, shown) : row.discordId;
  if (known && shown) {
    if (!wanted) await mirror.remove(context, known, shown);
    else if (await mirror.update(context, known, wanted, shown)) return known;
  }
  if (!wanted || row.isFinal) return null;

  const remakes = row.remakes + (known ? 1 : 0);
  await context.db
    .update(discordMirrors)
    .set({ discordId: null, shown: wanted, isInDoubt: true, remakes })
    .where(eq(discordMirrors.id, row.id));
  const made = await mirror.create(context, wanted, `${row.id} ${remakes}`);
  // Discord may have answered with what an earlier try made, as it was then.
  if (made && row.isInDoubt) await mirror.update(context, made, wanted, wanted);
  return made;
}

async function recordSent(tx: Context, sent: MirrorRow, discordId: string | null): Promise<void> {
  const [row] = await tx.db
    .update(discordMirrors)
    .set({
      discordId,
      shown: sent.wanted,
      isInDoubt: false,
      state: 'current',
      triedAt: tx.clock.now(),
      error: null,
    })
    .where(isItsTurn(sent))
    .returning();
  if (!row) return;
  const hasChanged = row.isFinal !== sent.isFinal || !isDeepStrictEqual(row.wanted, sent.wanted);
  if (hasChanged) await queueMirrors(tx, [row]);
  else if (row.isFinal) await tx.db.delete(discordMirrors).where(eq(discordMirrors.id, row.id));
}

/** Sends what is wanted by now, however often it has changed since it was queued. */
export function senderOf<Thing>(mirror: Mirror<Thing>): Sender {
  return async (context, { payload, attempt, isLastAttempt }) => {
    const isDue = isItsTurn(queuedTurn.parse(payload));
    const [row] = await context.db.select().from(discordMirrors).where(isDue);
    if (!row) return { outcome: 'sent' };

    try {
      const discordId = await bringInStep(context, mirror, row);
      await transaction(context, (tx) => recordSent(tx, row, discordId));
      return { outcome: 'sent' };
    } catch (error) {
      if (!(error instanceof DiscordError)) throw error;
      if (isPassing(error) && !isLastAttempt) return retrySoon(error, attempt);

      const reason = ADVICE[error.discordCode ?? 0] ?? error.message;
      const title = `${mirror.name} did not reach Discord`;
      context.log.warn({ reason }, title);
      await transaction(context, async (tx) => {
        await tx.db
          .update(discordMirrors)
          .set({ state: 'stuck', error: reason, triedAt: tx.clock.now() })
          .where(isDue);
        await tellAdmins(tx, title, reason);
      });
      return { outcome: 'failed', error: error.message };
    }
  };
}
