import type { Game } from '@guildhall/rules/pokebot/rounds';
import { rescueCall } from './rescueCall';
import type { RuleSet } from './ruleSet';
import { sentryDuty } from './sentryDuty';
import { wordle } from './wordle';

export const ruleSets: Record<Game, RuleSet> = { wordle, footprint: sentryDuty, cries: rescueCall };
