import { ATTEMPTS } from '@guildhall/rules/pokebot/rounds';
import { LRUCache } from 'lru-cache';
import { PNG } from 'pngjs';
import type { Context } from '../../../../platform/plugin/context';
import { drawFootprint, drawShadow } from '../../art/drawClue';
import { distinctFootprints } from '../../media/footprints';
import { footprintPath, readIfPresent } from '../../media/library';
import type { Puzzle } from '../tables';
import { randomFrom } from './randomFrom';
import type { RuleSet } from './ruleSet';
import { speciesCandidates, speciesRules } from './speciesRules';

const FIRST_SHADOW_SHARE = 0.35;
const SHARE_PER_MISS = 0.06;

const pictures = new LRUCache<string, string>({ max: 1000 });

function shadowShare({ success, attemptsLeft }: Puzzle): number {
  if (success !== null) return 1;
  return FIRST_SHADOW_SHARE + SHARE_PER_MISS * (ATTEMPTS.footprint - attemptsLeft);
}

async function draw({ settings }: Context, puzzle: Puzzle): Promise<Buffer> {
  const dex = Number(puzzle.answer);
  const random = randomFrom(puzzle.clueSecret);
  // The file can be gone, as after a restore on another machine. The round stays playable.
  const sheet =
    puzzle.clueKind === 'footprint' && (await readIfPresent(footprintPath(settings.mediaDir, dex)));
  return sheet
    ? drawFootprint(PNG.sync.read(sheet), random)
    : drawShadow(dex, shadowShare(puzzle), random);
}

/** The clue as a PNG in base64. */
export async function footprintImage(context: Context, puzzle: Puzzle): Promise<string> {
  const key = `${puzzle.clueId}/${puzzle.answer}/${shadowShare(puzzle)}`;
  const picture = pictures.get(key) ?? (await draw(context, puzzle)).toString('base64');
  pictures.set(key, picture);
  return picture;
}

export const sentryDuty: RuleSet = {
  ...speciesRules,
  path: '/pokebot/sentry-duty',

  async candidates({ settings }) {
    const downloaded = await distinctFootprints(settings.mediaDir);
    return speciesCandidates(downloaded, { real: 'footprint', standIn: 'shadow' });
  },

  clue: async (context, puzzle) => ({ footprint_img: await footprintImage(context, puzzle) }),
};
