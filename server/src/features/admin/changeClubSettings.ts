import { linkProblem } from '@guildhall/rules/admin/admin';
import { transaction } from '../../core/db/transaction';
import { badRequest } from '../../core/http/failure';
import type { User } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import { type ClubSettings, saveClubSettings } from '../../platform/club/saveClubSettings';
import type { Context } from '../../platform/plugin/context';
import type { Schemas } from '../../platform/plugin/handlers';

const FIELDS = [
  { field: 'community_url', setting: 'communityUrl' },
  { field: 'games_url', setting: 'gamesUrl' },
  { field: 'donation_url', setting: 'donationUrl' },
  { field: 'repository_url', setting: 'repositoryUrl' },
  { field: 'terms_url', setting: 'termsUrl' },
  { field: 'made_by', setting: 'madeBy' },
  { field: 'season_name', setting: 'seasonName' },
  { field: 'season_ends_on', setting: 'seasonEndsOn' },
] as const;

function readChanges(body: Schemas['ClubSettingsChange']): Partial<ClubSettings> {
  const changes: Partial<ClubSettings> = {};
  for (const { field, setting } of FIELDS) {
    const value = body[field];
    if (value === undefined) continue;
    const problem = value && field.endsWith('_url') && linkProblem(value);
    if (problem) throw badRequest('invalid_link', `${field} ${problem}.`);
    changes[setting] = value || null;
  }
  return changes;
}

export async function changeClubSettings(
  context: Context,
  actor: User,
  body: Schemas['ClubSettingsChange'],
): Promise<void> {
  const changes = readChanges(body);
  if (Object.keys(changes).length === 0) return;
  await transaction(context, async (tx) => {
    await saveClubSettings(tx, changes);
    const summary = 'Changed the club settings';
    await audit(tx, { actor, action: 'settings.change', summary, details: changes });
  });
}
