import { counted } from '@guildhall/rules/common/counted';
import { ranked } from '@guildhall/rules/common/moderation';
import { type Area, BLANK, type Pixel, refuseRevert } from '@guildhall/rules/place/board';
import { and, between, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { fromNow, MINUTE } from '../../core/clock';
import { queryRows } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { badRequest, enforce } from '../../core/http/failure';
import { audit } from '../../platform/audit/audit';
import { lockPerson } from '../../platform/moderation/people';
import type { Context } from '../../platform/plugin/context';
import type { Handlers } from '../../platform/plugin/handlers';
import { changeBoard, lockBoard, paint, requireOnBoard } from './board';
import { describePlace } from './placing';
import { type Board, placements } from './tables';

/**
 * Deletes placements, so that neither a later revert nor the time-lapse brings them back, and shows
 * what lay beneath. Resolves with the number of the board's pixels that had one.
 */
async function takeBack(tx: Context, board: Board, isUnwanted: SQL | undefined): Promise<number> {
  const { x, y, color, version } = placements;
  const deleted = await tx.db.delete(placements).where(isUnwanted).returning({ x, y });
  if (deleted.length === 0) return 0;
  const pixels = await queryRows<Pixel>(
    tx.db,
    sql`select spot.x, spot.y, coalesce((
          select ${color} from ${placements} where ${x} = spot.x and ${y} = spot.y
          order by ${version} desc limit 1
        ), ${BLANK}) as color
        from json_to_recordset(${JSON.stringify(deleted)}::text::json) as spot(x smallint, y smallint)
        group by spot.x, spot.y`,
  );
  await paint(tx, board, pixels);
  return pixels.length;
}

function requireAreaOnBoard(area: Area, board: Board): void {
  requireOnBoard(area, board);
  const room = { width: board.width - area.x, height: board.height - area.y };
  for (const side of ['width', 'height'] as const) {
    if (area[side] > room[side]) {
      throw badRequest('off_board', `${side} must be at most ${room[side]} from there.`, side);
    }
  }
}

export const moderationHandlers = {
  revertPlaceUser: ({ context, user, body: { user_id: userId } }) =>
    transaction(context, async (tx) => {
      const board = await lockBoard(tx);
      enforce(refuseRevert(ranked(user), ranked(await lockPerson(tx, userId))), 403);
      const top = alias(placements, 'top');
      const onTop = tx.db
        .select({ userId: top.userId })
        .from(top)
        .where(and(eq(top.x, placements.x), eq(top.y, placements.y)))
        .orderBy(desc(top.version))
        .limit(1);
      const isTheirs = and(eq(placements.userId, userId), sql`${onTop} = ${userId}`);
      const reverted = await takeBack(tx, board, isTheirs);
      await audit(tx, {
        actor: user,
        action: 'place.revert',
        summary: `Reverted ${counted(reverted, 'pixel')} of one person`,
        subjectId: userId,
      });
      return { reverted };
    }),

  revertPlaceArea: ({ context, user, body: { x, y, width, height, minutes } }) =>
    transaction(context, async (tx) => {
      const board = await lockBoard(tx);
      requireAreaOnBoard({ x, y, width, height }, board);
      const isUnwanted = and(
        between(placements.x, x, x + width - 1),
        between(placements.y, y, y + height - 1),
        minutes === null ? undefined : gt(placements.placedAt, fromNow(tx, -minutes * MINUTE)),
      );
      const reverted = await takeBack(tx, board, isUnwanted);
      await audit(tx, {
        actor: user,
        action: 'place.revert-area',
        summary: `Reverted ${counted(reverted, 'pixel')} in the ${width} × ${height} area at ${x}, ${y}`,
        details: { x, y, width, height, minutes },
      });
      return { reverted };
    }),

  freezePlace: ({ context, user, body: { frozen } }) =>
    transaction(context, async (tx) => {
      if ((await lockBoard(tx)).isFrozen !== frozen) {
        await changeBoard(tx, { isFrozen: frozen });
        await audit(tx, {
          actor: user,
          action: frozen ? 'place.freeze' : 'place.unfreeze',
          summary: frozen ? 'Froze the board' : 'Unfroze the board',
        });
      }
      return describePlace(tx, user);
    }),
} satisfies Handlers;
