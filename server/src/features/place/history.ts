import { moderates } from '@guildhall/rules/common/access';
import { ranked } from '@guildhall/rules/common/moderation';
import { displayName, FORMER_MEMBER } from '@guildhall/rules/common/names';
import { BLANK, refuseRevert, type Size, type Spot } from '@guildhall/rules/place/board';
import { and, between, desc, eq, exists, gt, lt, not, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { onlyRow } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { users } from '../../platform/accounts/tables';
import { toUser, type User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';
import { lockBoard, readBoard, requireOnBoard } from './board';
import { archives, boards, placements } from './tables';

/** Past this many, the whole picture is the smaller answer. */
const MOST_CHANGES = 500;

/** The history is whole for this many versions. Older ones are thinned a step at a time. */
export const HISTORY = { whole: 100_000, step: 5000, painters: 3 };

function isShowingFor({ db }: Context, userId: number): SQL | undefined {
  const later = alias(placements, 'later');
  const isOver = and(
    eq(later.x, placements.x),
    eq(later.y, placements.y),
    gt(later.version, placements.version),
  );
  const covering = db.select({ version: later.version }).from(later).where(isOver);
  return and(eq(placements.userId, userId), not(exists(covering)));
}

export function isWithin({ width, height }: Size): SQL | undefined {
  return and(lt(placements.x, width), lt(placements.y, height));
}

export async function lastPlacementAt(
  { db }: Context,
  { x, y }: Spot,
): Promise<typeof placements.$inferSelect | undefined> {
  const [last] = await db
    .select()
    .from(placements)
    .where(and(eq(placements.x, x), eq(placements.y, y)))
    .orderBy(desc(placements.version))
    .limit(1);
  return last;
}

/** Packed by the database, since a long history would be slow to fetch as rows. */
export async function packTimelapse({ db }: Context, size: Size): Promise<Buffer> {
  const { x, y, color, version } = placements;
  const step = sql`int2send(${x}) || int2send(${y}) || int2send(${color})`;
  const packed = sql`coalesce(string_agg(${step}, '' order by ${version}), '')`;
  const rows = await db
    .select({ timelapse: packed.mapWith(archives.timelapse) })
    .from(placements)
    .where(isWithin(size));
  return onlyRow(rows).timelapse;
}

/**
 * Of its old placements, a pixel keeps the last by each of its last few painters. A revert can then
 * still find the last colour that someone else gave it.
 */
export function thinHistory(context: Context): Promise<void> {
  return transaction(context, async (tx) => {
    const { version, thinnedTo } = await readBoard(tx);
    const horizon = version - HISTORY.whole;
    if (horizon < thinnedTo + HISTORY.step) return;
    await lockBoard(tx);
    await tx.db.execute(sql`
      with lasts as (
        select x, y, max(version) as version from ${placements} where version <= ${horizon}
        group by x, y, user_id
      ), layers as (
        select version, row_number() over (partition by x, y order by version desc) as depth
        from lasts
      )
      delete from ${placements} where version in (
        select version from ${placements} where version <= ${horizon}
        except select version from layers where depth <= ${HISTORY.painters}
      )`);
    await tx.db.update(boards).set({ thinnedTo: horizon });
  });
}

async function describeArtist(
  context: Context,
  viewer: User,
  id: number | null,
): Promise<Schemas['PlacePixelOrigin']['placed_by']> {
  if (!viewer.inGuild) return null;
  const [artist] = id ? await context.db.select().from(users).where(eq(users.id, id)) : [];
  if (!artist) return { id: null, name: FORMER_MEMBER };
  const named = { id: artist.id, name: displayName(artist, viewer) };
  const refusal = refuseRevert(ranked(viewer), ranked(toUser(context, artist)));
  if (!moderates(viewer) || refusal) return named;
  const showing = await context.db.$count(placements, isShowingFor(context, artist.id));
  return { ...named, pixels_showing: showing };
}

export const historyHandlers = {
  async getPlacePixel({ context, user, query }) {
    requireOnBoard(query, await readBoard(context));
    const last = await lastPlacementAt(context, query);
    if (!last) return { color: BLANK, placed_at: null, placed_by: null };
    return {
      color: last.color,
      placed_at: last.placedAt.toISOString(),
      placed_by: await describeArtist(context, user, last.userId),
    };
  },

  async listPlaceChanges({ context, query: { after } }) {
    const board = await readBoard(context);
    const missed = board.version - after;
    if (missed < 0 || missed > MOST_CHANGES) return { changes: null };
    const { version, x, y, color } = placements;
    const rows = await context.db
      .select({ version, pixel: { x, y, color } })
      .from(placements)
      .where(between(version, after + 1, board.version))
      .orderBy(version);
    // A version without a placement was a revert, a new size or a new board.
    if (rows.length < missed) return { changes: null };
    return { changes: rows.map((row) => ({ version: row.version, pixels: [row.pixel] })) };
  },

  getPlaceTimelapse: async ({ context }) => packTimelapse(context, await readBoard(context)),
} satisfies Handlers;
