import { sql } from 'drizzle-orm';
import { publishChange } from '../live/publishChange';
import { pictureUrl } from '../pictures/pictures';
import { isOn, offeredApi, readClubSettings } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { ClubSettings } from '../plugin/feature';
import type { Schemas } from '../plugin/handlers';
import { clubSettings } from '../plugin/tables';
import { findLogo } from './logo';

/** A setting that is left out stays as it is. */
export async function saveClubSettings(tx: Context, changes: ClubSettings): Promise<void> {
  await tx.db
    .insert(clubSettings)
    .values({ saved: changes })
    .onConflictDoUpdate({
      target: clubSettings.singleton,
      set: { saved: sql`${clubSettings.saved} || excluded.saved` },
    });
  await publishChange(tx, 'club');
}

export async function describeClub(context: Context): Promise<Schemas['Club']> {
  const saved = await readClubSettings(context);
  const logo = await findLogo(context);
  const own: Schemas['Club'] = {
    name: context.settings.clubName,
    time_zone: context.settings.timeZone,
    demo: context.settings.isDemo,
    capabilities: offeredApi(context, saved).capabilities,
    links: {
      community: saved.community_url ?? null,
      games: saved.games_url ?? null,
      donation: saved.donation_url ?? null,
      repository: saved.repository_url ?? null,
      terms: saved.terms_url ?? null,
    },
    made_by: saved.made_by ?? null,
    welcome: saved.welcome ?? null,
    brand_color: saved.brand_color ?? null,
    logo: logo ? pictureUrl(logo) : null,
    // The API promises this field whether or not an app fills it.
    season: { name: null, ends_on: null },
  };
  const features = context.features.filter((feature) => isOn(saved, feature));
  return Object.assign(own, ...features.map((feature) => feature.clubSettings?.describe?.(saved)));
}
