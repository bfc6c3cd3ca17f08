import { and, eq, lte, sql } from 'drizzle-orm';
import { fromNow, MINUTE } from '../../core/clock';
import { queryRows } from '../../core/db/queries';
import type { Context } from '../plugin/context';
import type { Picture } from './readPicture';
import { pictures } from './tables';

/** Whoever has this address can see the picture. Nobody can guess it. */
export function pictureUrl(id: string): string {
  return `/media/pictures/${id}.webp`;
}

/** Resolves with its id. Write that to a `pictureId()` column in the same transaction. */
export async function storePicture(tx: Context, picture: Picture): Promise<string> {
  const storedAt = tx.clock.now();
  await tx.db
    .insert(pictures)
    .values({ ...picture, storedAt })
    .onConflictDoUpdate({ target: pictures.id, set: { storedAt } });
  return picture.id;
}

export async function findPicture({ db }: Context, id: string): Promise<Picture | undefined> {
  const [picture] = await db.select().from(pictures).where(eq(pictures.id, id));
  return picture;
}

/** The foreign keys say where pictures are used, so no feature can forget to. */
export async function deleteUnusedPictures(context: Context): Promise<void> {
  const uses = await queryRows<{ query: string }>(
    context.db,
    sql`select format('select from %s used where used.%I = pictures.id', conrelid::regclass, attname) as query
        from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
        where contype = 'f' and confrelid = 'pictures'::regclass`,
  );
  // The minute spares a picture that is being stored again right now.
  const isSettled = lte(pictures.storedAt, fromNow(context, -MINUTE));
  const isUnused = uses.map(({ query }) => sql.raw(`not exists (${query})`));
  await context.db.delete(pictures).where(and(isSettled, ...isUnused));
}
