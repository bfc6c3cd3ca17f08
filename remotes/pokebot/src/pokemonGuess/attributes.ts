import type { Schemas } from '../api/api';

export type PokemonGuess = Schemas['PokemonGuess'];

type Verdict = Schemas['SizeHint'] | 'absent';

export interface Attribute {
  label: string;
  value: string;
  verdict: Verdict;
  /** The Pokémon type whose icon goes with the value. */
  type?: string | null;
}

export const VERDICT_TEXTS: Record<Verdict, string> = {
  correct: 'correct',
  absent: 'incorrect',
  bigger: 'the answer is bigger',
  smaller: 'the answer is smaller',
};

function verdictOf(matches: boolean): Verdict {
  return matches ? 'correct' : 'absent';
}

/** The six tiles of a guess. */
export function attributesOf(guess: PokemonGuess): Attribute[] {
  const { guess_type1: type1, guess_type2: type2 } = guess;
  return [
    { label: 'Gen', value: `${guess.guess_generation}`, verdict: verdictOf(guess.generation) },
    { label: 'Type 1', value: type1, type: type1, verdict: verdictOf(guess.type1) },
    { label: 'Type 2', value: type2 ?? 'none', type: type2, verdict: verdictOf(guess.type2) },
    { label: 'Height', value: `${guess.guess_height} m`, verdict: guess.height },
    { label: 'Weight', value: `${guess.guess_weight} kg`, verdict: guess.weight },
    { label: 'Dex', value: `#${guess.guess_dex}`, verdict: guess.dex },
  ];
}

export function describeAttribute({ label, value, verdict }: Attribute): string {
  return `${label} ${value}: ${VERDICT_TEXTS[verdict]}`;
}
