import { brandColorProblem } from '@guildhall/rules/common/brandColor';
import { isDay } from '@guildhall/rules/common/calendar';
import { linkProblem } from '@guildhall/rules/common/links';
import { cleanText } from '@guildhall/rules/common/text';
import { type Changes, type Problems, readBase64 } from '@guildhall/ui/form';
import { api, type Schemas } from '../api/api';

type Stored = Schemas['ClubSettingsChange'];

export interface Settings
  extends Required<Omit<Stored, 'expected' | 'setup_skipped' | 'setup_hidden'>> {
  /** The address of the saved one, or a file that is to replace it. */
  logo: string | File | null;
}

const LINKS = [
  'community_url',
  'games_url',
  'donation_url',
  'repository_url',
  'terms_url',
] as const;

export function settingsOf({ settings, logo }: Schemas['ClubSettingsView']): Settings {
  return {
    logo,
    brand_color: settings.brand_color ?? null,
    welcome: settings.welcome ?? null,
    apps: settings.apps ?? {},
    require_partner: settings.require_partner ?? true,
    season_name: settings.season_name ?? null,
    season_ends_on: settings.season_ends_on ?? null,
    community_url: settings.community_url ?? null,
    games_url: settings.games_url ?? null,
    donation_url: settings.donation_url ?? null,
    repository_url: settings.repository_url ?? null,
    made_by: settings.made_by ?? null,
    terms_url: settings.terms_url ?? null,
  };
}

export function findProblems(settings: Settings): Problems<Settings> {
  const endsOn = settings.season_ends_on;
  const problems: Problems<Settings> = {};
  if (endsOn && !isDay(endsOn)) problems.season_ends_on = 'Enter a real date.';
  const color = cleanText(settings.brand_color ?? '');
  const colorProblem = color && brandColorProblem(color);
  if (colorProblem) problems.brand_color = `Brand colour ${colorProblem}`;
  for (const name of LINKS) {
    const link = cleanText(settings[name] ?? '');
    const problem = link && linkProblem(link);
    if (problem) problems[name] = `A link ${problem}`;
  }
  return problems;
}

/** The logo goes first: if it is refused, nothing has been saved. */
export async function saveSettings({
  logo,
  apps = {},
  ...changes
}: Changes<Settings>): Promise<void> {
  if (logo instanceof File) {
    await api.client.PUT('/admin/logo', { body: { logo: await readBase64(logo) } });
  } else if (logo === null) {
    await api.client.DELETE('/admin/logo');
  }
  const switches = Object.entries(apps).map(([name, isOn]) => [name, Boolean(isOn)] as const);
  const body = switches.length > 0 ? { ...changes, apps: Object.fromEntries(switches) } : changes;
  await api.client.PATCH('/admin/settings', { body });
}
