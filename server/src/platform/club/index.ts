import { linkProblem } from '@guildhall/rules/common/links';
import { badRequest } from '../../core/http/failure';
import { pictures } from '../pictures';
import type { Feature } from '../plugin/feature';
import { describeClub } from './settings';

const LINKS = [
  'community_url',
  'games_url',
  'donation_url',
  'repository_url',
  'terms_url',
] as const;

export const club: Feature = {
  ...pictures,
  handlers: { getClub: ({ context }) => describeClub(context) },
  clubSettings: {
    names: [...LINKS, 'made_by', 'welcome', 'brand_color'],
    check(changes) {
      for (const name of LINKS) {
        const link = changes[name];
        const problem = link && linkProblem(link);
        if (problem) throw badRequest('invalid_link', `${name} ${problem}.`, name);
      }
    },
  },
};
