import { count, countDistinct, desc, eq, getTableColumns } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { conflict, type Failure, notFound } from '../../core/http/failure';
import { audit } from '../../platform/audit/audit';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';
import { changeBoard, lockBoard, readPicture } from './board';
import { isWithin, packTimelapse } from './history';
import { archives, pictureRows, placements } from './tables';

export const MOST_ARCHIVES = 50;

const { picture, timelapse, ...listed } = getTableColumns(archives);

type Listed = Omit<typeof archives.$inferSelect, 'picture' | 'timelapse'>;

function describeArchive({ archivedAt, ...archive }: Listed): Schemas['PlaceArchive'] {
  return { ...archive, archived_at: archivedAt.toISOString() };
}

function unknownArchive(): Failure {
  return notFound('unknown_archive', 'There is no such past board.');
}

async function readBytes(
  { db }: Context,
  id: number,
  bytes: typeof picture | typeof timelapse,
): Promise<Buffer> {
  const [archive] = await db.select({ bytes }).from(archives).where(eq(archives.id, id));
  if (!archive) throw unknownArchive();
  return archive.bytes;
}

export async function archiveBoard(tx: Context, name: string): Promise<Schemas['PlaceArchive']> {
  const { width, height, version } = await lockBoard(tx);
  const totals = onlyRow(
    await tx.db
      .select({ placements: count(), artists: countDistinct(placements.userId) })
      .from(placements)
      .where(isWithin({ width, height })),
  );
  if (totals.placements === 0) throw conflict('board_blank', 'Nobody has drawn on this board yet.');
  if ((await tx.db.$count(archives)) >= MOST_ARCHIVES) {
    const message = `The club can keep ${MOST_ARCHIVES} past boards. Delete one first.`;
    throw conflict('too_many_archives', message);
  }

  const archived = await tx.db
    .insert(archives)
    .values({
      name,
      width,
      height,
      ...totals,
      picture: (await readPicture(tx)).picture,
      timelapse: await packTimelapse(tx, { width, height }),
      archivedAt: tx.clock.now(),
    })
    .returning(listed);
  await tx.db.delete(placements);
  await tx.db.delete(pictureRows);
  await changeBoard(tx, { version: version + 1, isFrozen: false });
  return describeArchive(onlyRow(archived));
}

export const archiveHandlers = {
  async listPlaceArchives({ context }) {
    const rows = await context.db.select(listed).from(archives).orderBy(desc(archives.id));
    return { archives: rows.map(describeArchive) };
  },

  getPlaceArchiveBoard: ({ context, params }) => readBytes(context, params.id, picture),

  getPlaceArchiveTimelapse: ({ context, params }) => readBytes(context, params.id, timelapse),

  archivePlace: ({ context, user, body: { name } }) =>
    transaction(context, async (tx) => {
      const archive = await archiveBoard(tx, name);
      const summary = `Archived the board as "${name}"`;
      await audit(tx, { actor: user, action: 'place.archive', summary });
      return archive;
    }),

  deletePlaceArchive: ({ context, user, params }) =>
    transaction(context, async (tx) => {
      const [deleted] = await tx.db
        .delete(archives)
        .where(eq(archives.id, params.id))
        .returning({ name: archives.name });
      if (!deleted) throw unknownArchive();
      const summary = `Deleted the past board "${deleted.name}"`;
      await audit(tx, { actor: user, action: 'place.delete-archive', summary });
      return { success: true };
    }),
} satisfies Handlers;
