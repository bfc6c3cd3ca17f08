import { eq } from 'drizzle-orm';
import { users } from '../accounts/tables';
import type { User } from '../accounts/user';
import { presentFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { ProfileText } from '../plugin/feature';
import type { Schemas } from '../plugin/handlers';

function accountText(field: 'nickname' | 'name' | 'bio', label: string): ProfileText {
  return {
    field,
    label,
    read: async (_context, user) => user[field],
    async reset({ db }, user) {
      await db
        .update(users)
        .set({ [field]: null })
        .where(eq(users.id, user.id));
    },
  };
}

export const accountTexts: ProfileText[] = [
  accountText('nickname', 'Nickname'),
  accountText('name', 'Name'),
  accountText('bio', 'Bio'),
];

export async function readProfileTexts(
  context: Context,
  user: User,
): Promise<Schemas['ProfileText'][]> {
  const shown = (await presentFeatures(context)).flatMap((feature) => feature.profileTexts ?? []);
  const texts: Schemas['ProfileText'][] = [];
  for (const { field, label, read } of shown) {
    texts.push({ field, label, text: await read(context, user) });
  }
  return texts;
}
