import { downloadedDexes } from '../../media/library';
import type { RuleSet } from './ruleSet';
import { speciesCandidates, speciesRules } from './speciesRules';

export const rescueCall: RuleSet = {
  ...speciesRules,
  path: '/pokebot/rescue-call',

  async candidates({ settings }) {
    const downloaded = await downloadedDexes(settings.mediaDir, 'cries');
    return speciesCandidates(downloaded, { real: 'cry', standIn: 'call' });
  },

  clue: async (_context, puzzle) => ({ cries_number: puzzle.clueId }),
};
