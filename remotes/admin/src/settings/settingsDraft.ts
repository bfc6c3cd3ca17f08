import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { isDay } from '@guildhall/rules/common/calendar';
import { linkProblem } from '@guildhall/rules/common/links';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import type { Schemas } from '../api/api';

export type Setting = keyof Schemas['ClubSettingsChange'];

/** Settings as a form holds them: an unset one is empty. */
export type Draft = Record<Setting, string>;

export function draftOf({ links, season, made_by: madeBy }: Schemas['Club']): Draft {
  return {
    season_name: season.name ?? '',
    season_ends_on: season.ends_on ?? '',
    community_url: links.community ?? '',
    games_url: links.games ?? '',
    donation_url: links.donation ?? '',
    repository_url: links.repository ?? '',
    made_by: madeBy ?? '',
    terms_url: links.terms ?? '',
  };
}

/** An emptied setting becomes null, which unsets it. */
export function changesOf(edits: Partial<Draft>): Schemas['ClubSettingsChange'] {
  const changes = Object.entries(edits).map(([name, text]) => [name, cleanText(text) || null]);
  return Object.fromEntries(changes);
}

export function problemWith(setting: string, typed: string): string | undefined {
  const text = cleanText(typed);
  if (!text) return undefined;
  if (setting === 'season_ends_on') return isDay(text) ? undefined : 'Enter a real date.';

  const isLink = setting.endsWith('_url');
  const limit = isLink ? ADMIN_TEXT_LIMITS.link : ADMIN_TEXT_LIMITS.name;
  if (textLength(text) > limit) return `Use at most ${limit} characters.`;
  const problem = isLink && linkProblem(text);
  return problem ? `A link ${problem}` : undefined;
}
