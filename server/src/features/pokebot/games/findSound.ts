import { and, eq } from 'drizzle-orm';
import { notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { findSpecies, speciesByDex } from '../data/dex';
import { cryPath, readIfPresent } from '../media/library';
import { disguise } from '../sound/disguise';
import { synthesizeCall } from '../sound/synthesizeCall';
import { decodeWav, type Sound } from '../sound/wav';
import { currentRound } from './currentRound';
import { randomFrom } from './rules/randomFrom';
import { type ClueKind, dailyRounds, type Puzzle, practiceRounds, rounds } from './tables';

async function voiceOf({ settings }: Context, dex: number, kind: ClueKind | null): Promise<Sound> {
  const cry = kind === 'cry' && (await readIfPresent(cryPath(settings.mediaDir, dex)));
  return cry ? decodeWav(cry) : synthesizeCall(speciesByDex(dex));
}

async function findPuzzle(
  { db }: Context,
  clueId: string,
): Promise<Pick<Puzzle, 'answer' | 'clueKind' | 'clueSecret'> | undefined> {
  for (const table of [rounds, dailyRounds, practiceRounds]) {
    // Only Rescue Call's: any other game's answer must not become audible.
    const [puzzle] = await db
      .select()
      .from(table)
      .where(and(eq(table.clueId, clueId), eq(table.game, 'cries')));
    if (puzzle) return puzzle;
  }
  return undefined;
}

/** A species' voice by its name, or a round's by its clue id. */
export async function findSound(context: Context, name: string, kind?: ClueKind): Promise<Sound> {
  const species = findSpecies(name);
  if (species) {
    return voiceOf(context, species.dex, kind ?? (await currentRound(context, 'cries')).clueKind);
  }
  const puzzle = /^[\da-f-]{36}$/.test(name) && (await findPuzzle(context, name));
  if (!puzzle) throw notFound('unknown_sound', 'There is no Pokémon or round by that name.');
  const voice = await voiceOf(context, Number(puzzle.answer), puzzle.clueKind);
  return disguise(voice, randomFrom(puzzle.clueSecret));
}
