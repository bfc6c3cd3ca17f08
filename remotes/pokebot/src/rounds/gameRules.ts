import type { Game } from '@guildhall/rules/pokebot/rounds';
import type { Tone } from '@guildhall/ui';
import { AudioLines, Footprints, type LucideIcon, WholeWord } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Schemas } from '../api/api';

interface GameListing {
  path: string;
  subtitle: string;
  tone: Tone;
  Icon: LucideIcon;
}

export const GAME_CATALOG: Record<Game, GameListing> = {
  wordle: {
    path: '/pokebot/wordle',
    subtitle: 'Find the five-letter word',
    tone: 'success',
    Icon: WholeWord,
  },
  footprint: {
    path: '/pokebot/sentry-duty',
    subtitle: 'Know the visitor by its feet',
    tone: 'primary',
    Icon: Footprints,
  },
  cries: {
    path: '/pokebot/rescue-call',
    subtitle: 'Guess The Pokémon from its sound',
    tone: 'info',
    Icon: AudioLines,
  },
};

/** What the engine needs to know about a guess in any game. */
export type AnyGuess = Pick<
  Schemas['WordGuess'],
  'id' | 'username' | 'sprite' | 'is_mine' | 'reward'
>;

export type GameState = Schemas['WordleGame'] &
  Partial<
    Pick<
      Schemas['FootprintGame'] & Schemas['CriesGame'],
      'pokemons' | 'footprint_img' | 'cries_number'
    >
  >;

export type Clue = Pick<Schemas['PracticeRound'], 'clue_kind' | 'footprint_img' | 'cries_number'>;

/** A shared, daily or practice round, as a board shows it. */
export interface Round<Guess> {
  /** Null while the round is open. */
  success: boolean | null;
  attemptsLeft: number;
  /** Newest first. */
  guesses: Guess[];
  clue: Clue;
}

/** The player's way to make a guess. */
export interface Turn {
  /** Calls back only if the guess is accepted, so a refused one stays in its field. */
  submit(text: string, onAccepted: () => void): void;
  /** A guess that an earlier visit could not deliver, to start the field with. */
  unsent: string;
  isPending: boolean;
  isShaking: boolean;
  refusal: string | null;
  clearRefusal(): void;
}

/** The engine decides what there is to show. A game's board decides where it goes. */
export interface BoardProps<Guess> {
  round: Round<Guess>;
  turn: Turn;
  /** The names that may be guessed, if they came with the round. */
  pokemons: Schemas['PokemonName'][];
  /** Whose turn it is, and what is at stake. */
  player: ReactNode;
  attemptsBar: ReactNode;
  guessesHeading: ReactNode;
  /** What to say before the first guess. */
  noGuesses: string;
  /** Why the player cannot guess in this open round. It takes the place of the input. */
  notice?: ReactNode;
  /** Present once the round has ended. */
  result?: ReactNode;
}

/** All that differs between the games. */
export interface GameRules<Guess extends AnyGuess> {
  game: Game;
  texts: Record<'history' | 'loadFailure' | 'answerFailure' | 'solved' | 'failed', string>;

  loadState(names?: 'omit'): Promise<GameState>;
  loadGuesses(): Promise<{ prev_guesses: Guess[]; round_id?: number }>;
  loadHistory(query: { page: number; per_page: number }): Promise<Schemas['GameHistory']>;
  /** For a server that does not put the answer in an ended round's state. */
  loadAnswer(): Promise<Schemas['RoundAnswer']>;
  sendGuess(text: string, roundId?: number): Promise<Guess>;
  soloGuesses(round: Schemas['PracticeRound']): Guess[];

  isCorrect(guess: Guess): boolean;
  /** The feedback in words, for screen readers. */
  describe(guess: Guess): string;
  /** The feedback as emoji, which give nothing away. */
  toEmoji(guess: Guess): string;

  Board: ComponentType<BoardProps<Guess>>;
  Answer: ComponentType<{ answer: Schemas['RoundAnswer']; clue: Clue }>;
  HistoryGuess: ComponentType<{ guess: Schemas['HistoryGuess'] }>;
  /** Shown beside the answer on a history card. */
  HistoryClue?: ComponentType<{ clue: Clue }>;
  HowToPlay: ComponentType;
}
