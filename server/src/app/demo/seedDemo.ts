import { DAY, fromNow } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { users } from '../../platform/accounts/tables';
import type { User } from '../../platform/accounts/user';
import { admitUser } from '../../platform/auth/admission';
import { saveClubSettings } from '../../platform/club/settings';
import { dormantFeatures } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { DemoClub } from '../../platform/plugin/feature';
import { type Account, memberOf, REGULARS, SAMPLE_ACCOUNTS } from './standIn/accounts';

const CLUB_AGE_MS = 45 * DAY;

async function gatherMembers(context: Context): Promise<DemoClub> {
  const at = (instant: Date): Context => ({ ...context, clock: { now: () => instant } });
  const founding = at(fromNow(context, -CLUB_AGE_MS));
  const admit = (account: Account): Promise<User> =>
    admitUser(founding, { ...account, avatar: null }, memberOf(account));

  const samples = {
    newcomer: await admit(SAMPLE_ACCOUNTS.newcomer),
    member: await admit(SAMPLE_ACCOUNTS.member),
    captain: await admit(SAMPLE_ACCOUNTS.captain),
    moderator: await admit(SAMPLE_ACCOUNTS.moderator),
    board: await admit(SAMPLE_ACCOUNTS.board),
    admin: await admit(SAMPLE_ACCOUNTS.admin),
  };
  const regulars: User[] = [];
  for (const account of REGULARS) regulars.push(await admit(account));
  return { context, samples, regulars, at };
}

async function turnEveryAppOn(tx: Context): Promise<void> {
  const off = (await dormantFeatures(tx)).map(({ name }) => [name, true]);
  if (off.length > 0) await saveClubSettings(tx, { apps: Object.fromEntries(off) });
}

/** Fills an empty club with sample members and their doings, dated from now. */
export async function seedDemo(context: Context): Promise<void> {
  await transaction(context, async (tx) => {
    if ((await tx.db.$count(users)) > 0) return;
    await turnEveryAppOn(tx);
    const demo = await gatherMembers(tx);
    for (const feature of tx.features) await feature.seedDemo?.(demo);
  });
}
