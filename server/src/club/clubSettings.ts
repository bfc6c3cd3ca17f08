import type { Context } from '../context';
import { prepared } from '../db/prepared';
import { capabilities } from '../http/description';
import type { Schemas } from '../http/handlers';
import { publishChange } from '../live/publishChange';
import { clubSettings } from './tables';

export type ClubSettings = Omit<typeof clubSettings.$inferSelect, 'singleton'>;

const storedSettings = prepared('club_settings', (db) => db.select().from(clubSettings));

export async function describeClub(context: Context): Promise<Schemas['Club']> {
  const [stored] = await storedSettings(context).execute();
  return {
    name: context.settings.clubName,
    time_zone: context.settings.timeZone,
    demo: context.settings.isDemo,
    capabilities,
    links: {
      community: stored?.communityUrl ?? null,
      games: stored?.gamesUrl ?? null,
      donation: stored?.donationUrl ?? null,
      repository: stored?.repositoryUrl ?? null,
      terms: stored?.termsUrl ?? null,
    },
    made_by: stored?.madeBy ?? null,
    season: { name: stored?.seasonName ?? null, ends_on: stored?.seasonEndsOn ?? null },
  };
}

export async function saveClubSettings(tx: Context, changes: Partial<ClubSettings>): Promise<void> {
  await tx.db
    .insert(clubSettings)
    .values(changes)
    .onConflictDoUpdate({ target: clubSettings.singleton, set: { singleton: true, ...changes } });
  await publishChange(tx, 'club');
}
