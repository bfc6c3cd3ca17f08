import { type ClubRules, DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import type { Context } from '../../../platform/plugin/context';
import { trainingRules } from './tables';

/** A change holds all equipment, so whoever has locked some can rely on the answer. */
export async function readRules({ db }: Pick<Context, 'db'>): Promise<ClubRules> {
  const [stored] = await db.select({ rules: trainingRules.rules }).from(trainingRules);
  return stored?.rules ?? DEFAULT_RULES;
}
