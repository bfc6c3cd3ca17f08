import type { Game } from '@guildhall/rules/pokebot/rounds';
import { conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { findSpecies, speciesNames } from '../data/dex';
import { encodeWav } from '../sound/wav';
import { currentRound } from './currentRound';
import { findSound } from './findSound';
import { gameHistory } from './gameHistory';
import { gameState } from './gameState';
import { describeGuesser, listGuesses } from './listGuesses';
import { makeGuess } from './makeGuess';
import { footprintImage } from './rules/sentryDuty';
import { judgeSpecies } from './rules/speciesRules';
import { judgeWord } from './rules/wordle';

interface Caller {
  context: Context;
  user: User;
}

type Judge<Verdict> = (answer: string, guess: string) => Verdict;
type Judged<Verdict> = ReturnType<typeof describeGuesser> & Verdict;

async function guessesIn<Verdict>(
  game: Game,
  judge: Judge<Verdict>,
  { context, user }: Caller,
): Promise<{ round_id: number; prev_guesses: Judged<Verdict>[] }> {
  const round = await currentRound(context, game);
  const guesses = await listGuesses(context, [round.id]);
  return {
    round_id: round.id,
    prev_guesses: guesses.map((one) => ({
      ...describeGuesser(one, user.id),
      ...judge(round.answer, one.guess),
    })),
  };
}

async function guessIn<Verdict>(
  game: Game,
  judge: Judge<Verdict>,
  { context, user, body }: Caller & { body: { round_id?: number } },
  typed: string,
): Promise<Judged<Verdict>> {
  const { answer, guess, reward } = await makeGuess(context, user, {
    game,
    typed,
    roundId: body.round_id,
  });
  return { ...describeGuesser(guess, user.id), ...judge(answer, guess.guess), reward };
}

async function previewGuess({
  body,
}: {
  body: Schemas['GuessPreviewRequest'];
}): Promise<Schemas['GuessPreview']> {
  const species = findSpecies(body.pokemon);
  return { sprite: species ? spriteUrl(species) : null };
}

/** Left out for a caller who has them already. */
function guessableNames({ names }: { names?: string }): ReturnType<typeof speciesNames> {
  return names === 'omit' ? [] : speciesNames();
}

export const gameHandlers = {
  async getWordleGame({ context, user }) {
    return (await gameState(context, user, 'wordle')).state;
  },
  guessWordle: (call) => guessIn('wordle', judgeWord, call, call.body.guess),
  listWordleGuesses: (call) => guessesIn('wordle', judgeWord, call),
  getWordleHistory: ({ context, query }) => gameHistory(context, 'wordle', query),
  async getWordleAnswer({ context }) {
    const { success, answer } = await currentRound(context, 'wordle');
    if (success === null) throw conflict('round_open', 'The word is shown when the round ends.');
    return { answer };
  },

  async listPokemonNames({ reply }) {
    reply.header('cache-control', 'private, max-age=86400');
    return { pokemons: speciesNames() };
  },

  async getFootprintGame(call) {
    const { round, state } = await gameState(call.context, call.user, 'footprint');
    return {
      ...state,
      pokemons: guessableNames(call.query),
      footprint_img: await footprintImage(call.context, round),
    };
  },
  guessFootprint: (call) => guessIn('footprint', judgeSpecies, call, call.body.pokemon),
  listFootprintGuesses: (call) => guessesIn('footprint', judgeSpecies, call),
  getFootprintHistory: ({ context, query }) => gameHistory(context, 'footprint', query),
  previewFootprintGuess: previewGuess,

  async getCriesGame(call) {
    const { round, state } = await gameState(call.context, call.user, 'cries');
    return { ...state, pokemons: guessableNames(call.query), cries_number: round.clueId };
  },
  guessCries: (call) => guessIn('cries', judgeSpecies, call, call.body.pokemon),
  listCriesGuesses: (call) => guessesIn('cries', judgeSpecies, call),
  getCriesHistory: ({ context, query }) => gameHistory(context, 'cries', query),
  previewCriesGuess: previewGuess,
  async getCry({ context, params, query }) {
    const wav = encodeWav(await findSound(context, params.guess_name, query.kind));
    return { success: true, sound: `data:audio/wav;base64,${wav.toString('base64')}` };
  },
} satisfies Handlers;
