import { badRequest } from '../../core/http/failure';
import type { User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import { publishChange } from '../../platform/live/publishChange';
import { isOn } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { ClubSettings } from '../../platform/plugin/feature';
import type { Schemas } from '../../platform/plugin/handlers';
import { readLineup } from '../../platform/releases/lineup';

type App = Schemas['ClubApp'];

/** The server's own apps, then the remotes that teams have published. */
export async function listApps(context: Context, saved: ClubSettings): Promise<App[]> {
  const lineup = await readLineup(context);
  const own = context.features.flatMap(({ name }) => name ?? []);
  const ofTeams = lineup.filter(({ bundled, live }) => live && !bundled).map(({ name }) => name);

  return [...new Set([...own, ...ofTeams])].map((name): App => {
    const feature = context.features.find((each) => each.name === name);
    const manifest = lineup.find((remote) => remote.name === name)?.live?.release.manifest;
    return {
      name,
      label: manifest?.homeCard?.name ?? manifest?.navigation?.label ?? name,
      description: manifest?.homeCard?.description ?? null,
      is_on: isOn(saved, feature ?? { name }),
      can_turn_off: feature?.startsAs !== 'always on',
    };
  });
}

/** Turns the `wanted` ones of `apps` on or off. The caller saves the choice. */
export async function switchApps(
  tx: Context,
  actor: User,
  apps: App[],
  wanted: Record<string, boolean>,
): Promise<void> {
  for (const [name, isWanted] of Object.entries(wanted)) {
    const field = `apps.${name}`;
    const app = apps.find((each) => each.name === name);
    if (!app) {
      const known = apps.map((each) => each.name).join(', ');
      throw badRequest('unknown_app', `There is no app named ${name}. There are ${known}.`, field);
    }
    if (app.is_on === isWanted) continue;
    if (!app.can_turn_off) throw badRequest('app_needed', `${field} cannot be turned off.`, field);

    await tx.features.find((feature) => feature.name === name)?.onSwitched?.(tx, isWanted);
    const summary = `Turned ${app.label} ${isWanted ? 'on' : 'off'}`;
    await audit(tx, { actor, action: 'settings.app', summary });
    await publishChange(tx, 'inbox');
  }
}
