import { transaction } from '../../core/db/transaction';
import type { User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import { describeClub, saveClubSettings } from '../../platform/club/settings';
import { refuseOverwrite } from '../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../platform/live/publishChange';
import { readClubSettings } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { ClubSettings } from '../../platform/plugin/feature';
import type { Schemas } from '../../platform/plugin/handlers';
import { listApps, switchApps } from './apps';

/** With every default filled in, as an editor sees them. */
export async function describeSettings(context: Context): Promise<Schemas['ClubSettingsView']> {
  const saved = await readClubSettings(context);
  const apps = await listApps(context, saved);
  const defaults = context.features.map((feature) => feature.clubSettings?.defaults);
  const switches = Object.fromEntries(apps.map(({ name, is_on }) => [name, is_on]));
  const { logo = null } = await describeClub(context);
  return { logo, settings: Object.assign({}, ...defaults, saved, { apps: switches }), apps };
}

function readChanges({ features }: Context, body: ClubSettings): ClubSettings {
  const shares = features.flatMap((feature) => feature.clubSettings ?? []);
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

/** Like any field that the API does not know, a setting of an app that is not installed is ignored. */
export async function changeClubSettings(
  context: Context,
  actor: User,
  body: ClubSettings,
): Promise<void> {
  const changes = readChanges(context, body);
  await transaction(context, async (tx) => {
    await refuseOverwrite(
      tx,
      'club settings',
      body,
      async () => (await describeSettings(tx)).settings,
    );
    if (body.apps) {
      const saved = await readClubSettings(tx);
      await switchApps(tx, actor, await listApps(tx, saved), body.apps);
      await saveClubSettings(tx, { apps: { ...saved.apps, ...body.apps } });
      for (const feature of tx.features) await feature.onAppsChanged?.(tx);
    }
    // The registry follows the apps, and the guard steps that they have made optional.
    await publishChange(tx, 'releases');
    if (Object.keys(changes).length === 0) return;
    await saveClubSettings(tx, changes);
    const summary = 'Changed the club settings';
    await audit(tx, { actor, action: 'settings.change', summary, details: camelCased(changes) });
  });
}
