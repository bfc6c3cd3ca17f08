import { BLANK, type Pixel, SIDE, type Spot } from '@guildhall/rules/place/board';
import { inArray, lt, sql } from 'drizzle-orm';
import { badRequest } from '../../core/http/failure';
import { publishChange } from '../../platform/live/publishChange';
import type { Context } from '../../platform/plugin/context';
import type { Schemas } from '../../platform/plugin/handlers';
import { type Board, boards, pictureRows } from './tables';

const TOPIC = 'place';

/** As many as fit in one live message. */
const MOST_LIVE_PIXELS = 60;

const FIRST_BOARD: Board = {
  width: 128,
  height: 128,
  secondsPerPixel: 60,
  maxPixels: 5,
  isFrozen: false,
  version: 0,
  thinnedTo: 0,
};

export async function readBoard({ db }: Context): Promise<Board> {
  const [board] = await db.select().from(boards);
  return board ?? FIRST_BOARD;
}

/** Every write starts here, so they take turns, and tabs hear of them in the order of their versions. */
export async function lockBoard(tx: Context): Promise<Board> {
  const [board] = await tx.db.select().from(boards).for('update');
  if (board) return board;
  await tx.db.insert(boards).values(FIRST_BOARD).onConflictDoNothing();
  return lockBoard(tx);
}

/** For a change that no few pixels describe: open tabs ask again. */
export async function changeBoard(tx: Context, changes: Partial<Board>): Promise<void> {
  await tx.db.update(boards).set(changes);
  await publishChange(tx, TOPIC);
}

export function requireOnBoard({ x, y }: Spot, { width, height }: Board): void {
  if (x >= width) throw badRequest('off_board', `x must be from 0 to ${width - 1}.`, 'x');
  if (y >= height) throw badRequest('off_board', `y must be from 0 to ${height - 1}.`, 'y');
}

/** One statement, so that the bytes are exactly those of the board's version. */
export async function readPicture({ db }: Context): Promise<{ board: Board; picture: Buffer }> {
  const found = await db
    .select({ board: boards, row: pictureRows })
    .from(boards)
    .leftJoin(pictureRows, lt(pictureRows.y, boards.height));
  const board = found[0]?.board ?? FIRST_BOARD;
  const picture = Buffer.alloc(board.width * board.height, BLANK);
  for (const { row } of found) row?.colors.copy(picture, row.y * board.width, 0, board.width);
  return { board, picture };
}

/** Writes pixels into the picture, and leaves the history and the version to the caller. */
export async function writePixels(tx: Context, pixels: Pixel[]): Promise<void> {
  const ys = [...new Set(pixels.map(({ y }) => y))];
  const stored = await tx.db.select().from(pictureRows).where(inArray(pictureRows.y, ys));
  const rows = new Map(stored.map(({ y, colors }) => [y, colors]));
  for (const { x, y, color } of pixels) {
    const colors = rows.get(y) ?? Buffer.alloc(SIDE.max, BLANK);
    colors[x] = color;
    rows.set(y, colors);
  }
  await tx.db
    .insert(pictureRows)
    .values([...rows].map(([y, colors]) => ({ y, colors })))
    .onConflictDoUpdate({ target: pictureRows.y, set: { colors: sql`excluded.colors` } });
}

/** Makes the locked board's next version out of these pixels, and tells open tabs. */
export async function paint(tx: Context, board: Board, pixels: Pixel[]): Promise<number> {
  const version = board.version + 1;
  await writePixels(tx, pixels);
  await tx.db.update(boards).set({ version });
  const data: Schemas['PlaceChange'] = { version, pixels };
  await publishChange(tx, TOPIC, pixels.length <= MOST_LIVE_PIXELS ? { data } : {});
  return version;
}
