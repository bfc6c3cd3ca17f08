import { capabilities } from '../../core/http/description';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { clubSettings } from './tables';

export async function describeClub(context: Context): Promise<Schemas['Club']> {
  const [stored] = await context.db.select().from(clubSettings);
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
