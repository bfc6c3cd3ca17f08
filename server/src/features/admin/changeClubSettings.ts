import { transaction } from '../../core/db/transaction';
import type { User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import { readClubSettings, saveClubSettings } from '../../platform/club/settings';
import { refuseOverwrite } from '../../platform/idempotency/refuseOverwrite';
import { presentFeatures } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { ClubSettings } from '../../platform/plugin/feature';

async function readChanges(context: Context, body: ClubSettings): Promise<ClubSettings> {
  const shares = (await presentFeatures(context)).flatMap((feature) => feature.clubSettings ?? []);
  const changes = shares
    .flatMap(({ names }) => names)
    .filter((name) => body[name] !== undefined)
    .map((name) => [name, body[name] === '' ? null : body[name]]);
  const changed: ClubSettings = Object.fromEntries(changes);
  for (const share of shares) share.check?.(changed);
  return changed;
}

/** An audit entry's details are in camel case. */
function camelCased(changes: ClubSettings): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(changes).map(([name, value]) => [
      name.replace(/_(.)/g, (_all, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );
}

/** Like any field that the API does not know, a setting of an absent app is ignored. */
export async function changeClubSettings(
  context: Context,
  actor: User,
  body: ClubSettings,
): Promise<void> {
  const changes = await readChanges(context, body);
  if (Object.keys(changes).length === 0) return;
  await transaction(context, async (tx) => {
    await refuseOverwrite(tx, 'club settings', body, () => readClubSettings(tx));
    await saveClubSettings(tx, changes);
    const summary = 'Changed the club settings';
    await audit(tx, { actor, action: 'settings.change', summary, details: camelCased(changes) });
  });
}
