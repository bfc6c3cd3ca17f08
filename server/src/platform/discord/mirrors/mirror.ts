import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, isNull, lt, ne, not, notExists, or, type SQL, sql } from 'drizzle-orm';
import { DAY, fromNow, MINUTE, SECOND } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { enqueue } from '../../outbox/enqueue';
import { outboxMessages } from '../../outbox/tables';
import type { Context } from '../../plugin/context';
import { discordMirrors } from '../tables';

export type MirrorRow = typeof discordMirrors.$inferSelect;

/** Changes that follow a call within this time are merged into one. */
const QUIET_MS = 3 * SECOND;
/** Between the calls of one batch. Discord lets a bot write to a channel about once a second. */
const PACE_MS = 1100;
const STUCK_RETRY_MS = 5 * MINUTE;
const FINAL_TRIED_MS = 7 * DAY;

/** How one kind of thing is made, changed and removed in Discord. */
export interface Mirror<Thing> {
  /** Also the kind of its outbox messages. */
  kind: string;
  /** For admins, as in "An event's message could not be updated". */
  name: string;
  /** Looks for what a call without an answer may have made. */
  find(context: Context, thing: Thing): Promise<string | undefined>;
  /** Resolves with Discord's id for it, or null if it cannot be made any more. */
  create(context: Context, thing: Thing, attemptKey: string): Promise<string | null>;
  /** Resolves with false if it is no longer there. */
  update(context: Context, id: string, thing: Thing, before: Thing): Promise<boolean>;
  remove(context: Context, id: string, thing: Thing): Promise<void>;
}

interface Wish<Thing> {
  key: string;
  /** Null removes it. */
  wanted: Thing | null;
  /** Its last change, after which it is left as it is. */
  isFinal?: boolean;
  /** Without this, only what is mirrored already is changed. */
  mayCreate?: boolean;
}

/** Gives each a new turn in the outbox. The caller holds their locks. */
export async function queueMirrors(tx: Context, rows: MirrorRow[]): Promise<void> {
  if (rows.length === 0) return;
  const ids = rows.map(({ id }) => id);
  await tx.db
    .update(discordMirrors)
    .set({ state: 'queued', turn: sql`${discordMirrors.turn} + 1` })
    .where(inArray(discordMirrors.id, ids));
  const now = tx.clock.now().getTime();
  await enqueue(
    tx,
    rows.map(({ id, kind, turn, triedAt }, index) => ({
      kind,
      subject: `mirror:${id}`,
      payload: { id, turn: turn + 1 },
      dueAt: new Date(Math.max(now + index * PACE_MS, (triedAt?.getTime() ?? 0) + QUIET_MS)),
    })),
  );
}

function lockMirrors(tx: Context, filter: SQL | undefined): Promise<MirrorRow[]> {
  return tx.db.select().from(discordMirrors).where(filter).orderBy(discordMirrors.id).for('update');
}

/** Says what Discord should have, in the transaction of the cause. What it has already costs no call. */
export async function setMirrors<Thing>(
  tx: Context,
  { kind }: Mirror<Thing>,
  wishes: Wish<Thing>[],
): Promise<void> {
  if (wishes.length === 0) return;
  const keys = wishes.map(({ key }) => key);
  const isWished = and(eq(discordMirrors.kind, kind), inArray(discordMirrors.key, keys));
  const rows = await lockMirrors(tx, isWished);
  const unqueued: MirrorRow[] = [];

  for (const { key, mayCreate, ...wish } of wishes) {
    const row = rows.find((each) => each.key === key);
    const isFinal = wish.isFinal === true || wish.wanted === null;
    // As the database gives it back, which is without undefined fields.
    const wanted: unknown = JSON.parse(JSON.stringify(wish.wanted));
    const change = { wanted, isFinal, changedAt: tx.clock.now() };
    if (row) {
      if (row.isFinal === isFinal && isDeepStrictEqual(row.wanted, wanted)) continue;
      await tx.db.update(discordMirrors).set(change).where(eq(discordMirrors.id, row.id));
      if (row.state !== 'queued') unqueued.push(row);
    } else if (mayCreate && !isFinal) {
      const fresh = { ...change, kind, key, state: 'queued' as const };
      unqueued.push(
        ...(await tx.db.insert(discordMirrors).values(fresh).onConflictDoNothing().returning()),
      );
    }
  }
  await queueMirrors(tx, unqueued);
}

/** The keys of those that are still followed. */
export async function mirroredKeys<Thing>(
  { db }: Context,
  mirror: Mirror<Thing>,
): Promise<string[]> {
  const rows = await db
    .select({ key: discordMirrors.key })
    .from(discordMirrors)
    .where(and(eq(discordMirrors.kind, mirror.kind), not(discordMirrors.isFinal)));
  return rows.map(({ key }) => key);
}

/** What the outbox has given up is queued again, so that no outage is long enough to lose a change. */
export function retryMirrors(context: Context): Promise<void> {
  const { id, state, triedAt, isFinal, changedAt } = discordMirrors;
  const { subject, status } = outboxMessages;
  return transaction(context, async (tx) => {
    await tx.db
      .delete(discordMirrors)
      .where(and(isFinal, eq(state, 'stuck'), lt(changedAt, fromNow(tx, -FINAL_TRIED_MS))));
    const itsMessage = tx.db
      .select()
      .from(outboxMessages)
      .where(and(eq(subject, sql`'mirror:' || ${id}`), eq(status, 'pending')));
    const hasRested = or(isNull(triedAt), lt(triedAt, fromNow(tx, -STUCK_RETRY_MS)));
    const left = await tx.db
      .select()
      .from(discordMirrors)
      .where(and(ne(state, 'current'), hasRested, notExists(itsMessage)))
      .orderBy(id)
      .for('update', { skipLocked: true });
    await queueMirrors(tx, left);
  });
}

/** Sends everything again, which also brings back what was deleted in Discord. */
export async function resendMirrors(tx: Context): Promise<void> {
  await queueMirrors(tx, await lockMirrors(tx, ne(discordMirrors.state, 'queued')));
}
