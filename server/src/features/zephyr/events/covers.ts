import { eq } from 'drizzle-orm';
import { badRequest } from '../../../core/http/failure';
import { pictureUrl, storePicture } from '../../../platform/pictures/pictures';
import { readPicture } from '../../../platform/pictures/readPicture';
import { pictures } from '../../../platform/pictures/tables';
import type { Context } from '../../../platform/plugin/context';

// A cover is uploaded first, and then named by its address, so that copies and a series can share it.

/** As wide as a link preview. */
const MAX_SIDE = 1200;

export async function uploadCover(context: Context, base64: string): Promise<string> {
  const picture = await readPicture(base64, { field: 'coverFile', maxSide: MAX_SIDE });
  return pictureUrl(await storePicture(context, picture));
}

export function coverOf({ coverId }: { coverId: string | null }): string | null {
  return coverId && pictureUrl(coverId);
}

/** The picture at this address. The lock keeps it from being cleared away as unused meanwhile. */
export async function claimCover(tx: Context, address: string | null): Promise<string | null> {
  if (address === null) return null;
  const [picture] = await tx.db
    .select({ id: pictures.id })
    .from(pictures)
    .where(eq(pictures.id, /[0-9a-f]{32}/.exec(address)?.[0] ?? ''))
    .for('key share');
  if (picture && pictureUrl(picture.id) === address) return picture.id;
  throw badRequest('unknown_cover', 'This picture is not stored here. Upload it again.', 'cover');
}
