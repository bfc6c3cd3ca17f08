import { linkProblem } from '@guildhall/rules/common/links';
import { badRequest } from '../../core/http/failure';
import type { Feature } from '../plugin/feature';
import { brandOf, requireColor } from './brand';
import { describeClub } from './settings';

const LINKS = [
  'community_url',
  'games_url',
  'donation_url',
  'repository_url',
  'terms_url',
] as const;

export const club: Feature = {
  handlers: { getClub: ({ context }) => describeClub(context) },
  routes(app) {
    app.get<{ Params: { color: string } }>(
      '/media/brand/:color(^[0-9a-f]{3,6}).css',
      async ({ params }, reply) => {
        const color = `#${params.color}`;
        requireColor(color, 'color');
        // An upgrade may change the shades, but no first paint should wait to hear that.
        reply.header('cache-control', 'public, max-age=86400, stale-while-revalidate=31536000');
        return reply.type('text/css; charset=utf-8').send(brandOf(color).stylesheet);
      },
    );
  },
  clubSettings: {
    names: [...LINKS, 'made_by', 'welcome', 'brand_color'],
    check(changes) {
      if (changes.brand_color) requireColor(changes.brand_color, 'brand_color');
      for (const name of LINKS) {
        const link = changes[name];
        const problem = link && linkProblem(link);
        if (problem) throw badRequest('invalid_link', `${name} ${problem}.`, name);
      }
    },
  },
};
