import { transaction } from '../../core/db/transaction';
import type { User } from '../accounts/user';
import { audit } from '../audit/audit';
import { publishChange } from '../live/publishChange';
import { storePicture } from '../pictures/pictures';
import { readPicture } from '../pictures/readPicture';
import type { Context } from '../plugin/context';
import { clubLogo } from './tables';

/** The largest app icon's. */
const LOGO_SIDE = 512;

/** The id of its picture. */
export async function findLogo({ db }: Context): Promise<string | undefined> {
  const [logo] = await db.select().from(clubLogo);
  return logo?.pictureId;
}

export async function changeLogo(context: Context, actor: User, base64: string): Promise<void> {
  const picture = await readPicture(base64, { field: 'logo', maxSide: LOGO_SIDE });
  await transaction(context, async (tx) => {
    if ((await findLogo(tx)) === picture.id) return;
    const set = { pictureId: await storePicture(tx, picture) };
    await tx.db
      .insert(clubLogo)
      .values(set)
      .onConflictDoUpdate({ target: clubLogo.singleton, set });
    await audit(tx, { actor, action: 'settings.logo', summary: "Changed the club's logo" });
    await publishChange(tx, 'club');
  });
}

export function removeLogo(context: Context, actor: User): Promise<void> {
  return transaction(context, async (tx) => {
    if ((await tx.db.delete(clubLogo).returning()).length === 0) return;
    await audit(tx, { actor, action: 'settings.logo', summary: "Removed the club's logo" });
    await publishChange(tx, 'club');
  });
}
