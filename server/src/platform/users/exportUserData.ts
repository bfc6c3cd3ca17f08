import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';

/** Each feature's share of what is stored about a user, the account itself first. */
export async function exportUserData(
  context: Context,
  user: User,
): Promise<Record<string, unknown>> {
  const data = {
    club: context.settings.clubName,
    exported_at: context.clock.now(),
    account: user,
  };
  for (const feature of context.features) {
    Object.assign(data, await feature.exportUser?.(context, user));
  }
  return data;
}
