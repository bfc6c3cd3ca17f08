import type { Context } from '../context';
import { prepared } from '../db/prepared';
import { capabilities } from '../http/description';
import type { Schemas } from '../http/handlers';
import { clubSettings } from './tables';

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
