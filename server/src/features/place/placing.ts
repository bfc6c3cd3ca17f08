import {
  type Allowance,
  allowanceAt,
  nextPixelAt,
  refuseSpending,
} from '@guildhall/rules/place/allowance';
import { BLANK, PALETTE, type Pixel, refuseFrozen } from '@guildhall/rules/place/board';
import { eq, lte } from 'drizzle-orm';
import { fromNow, SECOND } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { enforce } from '../../core/http/failure';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';
import { lockBoard, paint, readBoard, readPicture, requireOnBoard } from './board';
import { lastPlacementAt } from './history';
import { allowances, type Board, placements } from './tables';

async function allowanceOf({ db, clock }: Context, user: User, board: Board): Promise<Allowance> {
  const [stored] = await db
    .select()
    .from(allowances)
    .where(eq(allowances.fingerprint, user.fingerprint));
  return allowanceAt(clock.now(), stored, board);
}

function describeAllowance(allowance: Allowance, board: Board): Schemas['PlaceAllowance'] {
  return {
    pixels_left: allowance.pixels,
    next_pixel_at: nextPixelAt(allowance, board)?.toISOString() ?? null,
  };
}

export async function describePlace(context: Context, user: User): Promise<Schemas['PlaceState']> {
  const board = await readBoard(context);
  return {
    width: board.width,
    height: board.height,
    palette: PALETTE.map(({ hex }) => hex),
    seconds_per_pixel: board.secondsPerPixel,
    max_pixels: board.maxPixels,
    frozen: board.isFrozen,
    version: board.version,
    ...describeAllowance(await allowanceOf(context, user, board), board),
  };
}

async function place(tx: Context, user: User, pixel: Pixel): Promise<Schemas['PlaceAllowance']> {
  const board = await lockBoard(tx);
  requireOnBoard(pixel, board);
  enforce(refuseFrozen(board.isFrozen));
  const allowance = await allowanceOf(tx, user, board);
  const showing = (await lastPlacementAt(tx, pixel))?.color ?? BLANK;
  if (showing === pixel.color) return describeAllowance(allowance, board);

  const now = tx.clock.now();
  enforce(refuseSpending(now, allowance, board));
  const left = { ...allowance, pixels: allowance.pixels - 1 };
  await tx.db
    .insert(allowances)
    .values({ fingerprint: user.fingerprint, ...left })
    .onConflictDoUpdate({ target: allowances.fingerprint, set: left });
  const version = await paint(tx, board, [pixel]);
  await tx.db.insert(placements).values({ ...pixel, version, userId: user.id, placedAt: now });
  return describeAllowance(left, board);
}

export async function forgetFullAllowances(context: Context): Promise<void> {
  const { secondsPerPixel, maxPixels } = await readBoard(context);
  const refilled = fromNow(context, -maxPixels * secondsPerPixel * SECOND);
  await context.db.delete(allowances).where(lte(allowances.since, refilled));
}

export const placingHandlers = {
  getPlace: ({ context, user }) => describePlace(context, user),

  async getPlaceBoard({ context, reply }) {
    const { board, picture } = await readPicture(context);
    reply.headers({ 'place-version': board.version, 'place-width': board.width });
    return picture;
  },

  placePixel: ({ context, user, body: { x, y, color } }) =>
    transaction(context, (tx) => place(tx, user, { x, y, color })),
} satisfies Handlers;
