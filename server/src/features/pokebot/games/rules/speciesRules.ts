import { nameKey } from '@guildhall/rules/pokebot/pokemonNames';
import { badRequest } from '../../../../core/http/failure';
import type { Schemas } from '../../../../platform/plugin/handlers';
import { spriteUrl } from '../../art/sprites';
import { allSpecies, findSpecies, speciesByDex } from '../../data/dex';
import { LAST_DEX } from '../../data/shapes';
import type { ClueKind } from '../tables';
import type { RuleSet } from './ruleSet';

/** With fewer files than this, playing only those would make the answer easy to predict. */
const ENOUGH_DOWNLOADS = 50;

type SpeciesVerdict = Omit<Schemas['PokemonGuess'], 'id' | 'username' | 'sprite'>;

function sizeHint(answer: number, guess: number): Schemas['SizeHint'] {
  if (answer === guess) return 'correct';
  return answer > guess ? 'bigger' : 'smaller';
}

export function judgeSpecies(answerDex: string, guessDex: string): SpeciesVerdict {
  const answer = speciesByDex(Number(answerDex));
  const guess = speciesByDex(Number(guessDex));
  return {
    guess_name: guess.name,
    guess_sprite: spriteUrl(guess),
    guess_generation: guess.generation,
    guess_type1: guess.type1,
    guess_type2: guess.type2,
    guess_height: guess.height,
    guess_weight: guess.weight,
    guess_dex: guess.dex,
    generation: answer.generation === guess.generation,
    type1: answer.type1 === guess.type1,
    type2: answer.type2 === guess.type2,
    height: sizeHint(answer.height, guess.height),
    weight: sizeHint(answer.weight, guess.weight),
    dex: sizeHint(answer.dex, guess.dex),
  };
}

export function speciesCandidates(
  downloaded: number[],
  kinds: { real: ClueKind; standIn: ClueKind },
): { answer: string; clueKind: ClueKind }[] {
  const hasFile = new Set(downloaded);
  return allSpecies()
    .filter(({ dex }) => hasFile.has(dex) || hasFile.size < ENOUGH_DOWNLOADS)
    .map(({ dex }) => ({
      answer: String(dex),
      clueKind: hasFile.has(dex) ? kinds.real : kinds.standIn,
    }));
}

function reveal(stored: string): Required<Schemas['RoundAnswer']> {
  const { name, dex } = speciesByDex(Number(stored));
  return { name, dex, sprite: spriteUrl({ dex }) };
}

/** What Sentry Duty and Rescue Call have in common: all but the clue. */
export const speciesRules: Omit<RuleSet, 'path' | 'candidates' | 'clue'> = {
  readGuess(typed) {
    const species = findSpecies(typed);
    if (species) return String(species.dex);
    if (nameKey(typed) === 'nidoran') {
      throw badRequest('ambiguous_guess', 'Which one: Nidoran♀ or Nidoran♂?');
    }
    throw badRequest(
      'unknown_guess',
      `"${typed}" is not in this dex, which runs from #1 to #${LAST_DEX}.`,
    );
  },

  reveal,

  historyAnswer(answer) {
    const { name, dex, sprite } = reveal(answer);
    return { correct_pokemon_name: name, correct_pokemon_dex: dex, correct_pokemon_sprite: sprite };
  },

  historyGuess(answer, guess) {
    const verdict = judgeSpecies(answer, guess);
    return {
      guess: verdict.guess_name,
      guess_sprite: verdict.guess_sprite,
      hints: {
        type1_match: verdict.type1,
        generation_match: verdict.generation,
        dex_hint: verdict.dex,
      },
    };
  },
};
