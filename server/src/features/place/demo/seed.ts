import { DAY, fromNow, HOUR } from '../../../core/clock';
import type { DemoClub } from '../../../platform/plugin/feature';
import { archiveBoard } from '../archives';
import { changeBoard, lockBoard, writePixels } from '../board';
import { placements } from '../tables';
import { currentDrawings, type Drawing, pastDrawings } from './drawings';

const ROWS_PER_INSERT = 2000;

/** The regulars take a drawing each, and finish the last at `until`. */
async function draw(demo: DemoClub, drawings: Drawing[], until: Date): Promise<void> {
  const { context, regulars } = demo;
  const board = await lockBoard(context);
  const pixels = drawings.flatMap((drawing, index) =>
    drawing.map((pixel) => ({ ...pixel, userId: regulars[index % regulars.length]?.id })),
  );
  const history = pixels.map((pixel, index) => ({
    ...pixel,
    version: board.version + index + 1,
    placedAt: new Date(until.getTime() - (pixels.length - index) * board.secondsPerPixel * 1000),
  }));
  for (let from = 0; from < history.length; from += ROWS_PER_INSERT) {
    await context.db.insert(placements).values(history.slice(from, from + ROWS_PER_INSERT));
  }
  await writePixels(context, pixels);
  await changeBoard(context, { version: board.version + pixels.length });
}

export async function seedPlace(demo: DemoClub): Promise<void> {
  const { context } = demo;
  const { width, height } = await lockBoard(context);
  const archivedAt = fromNow(context, -20 * DAY);
  await changeBoard(context, { width: 48, height: 48 });
  await draw(demo, pastDrawings(), archivedAt);
  await archiveBoard(demo.at(archivedAt), 'Opening week');

  await changeBoard(context, { width, height });
  await draw(demo, currentDrawings(), fromNow(context, -HOUR));
}
