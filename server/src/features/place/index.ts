import { eq } from 'drizzle-orm';
import type { Feature } from '../../platform/plugin/feature';
import { archiveHandlers } from './archives';
import { seedPlace } from './demo/seed';
import { historyHandlers, thinHistory } from './history';
import { moderationHandlers } from './moderation';
import { forgetFullAllowances, placingHandlers } from './placing';
import { settingsHandlers } from './settings';
import { allowances, placements } from './tables';

export const place: Feature = {
  name: 'place',
  startsAs: 'off',
  handlers: {
    ...placingHandlers,
    ...historyHandlers,
    ...moderationHandlers,
    ...settingsHandlers,
    ...archiveHandlers,
  },
  dueWork: { thinHistory, forgetFullAllowances },
  // Deletion needs no hook: the foreign key drops the name and keeps the picture.
  async exportUser({ db }, user) {
    const { x, y, color, placedAt } = placements;
    return {
      place_pixels: await db
        .select({ x, y, color, placed_at: placedAt })
        .from(placements)
        .where(eq(placements.userId, user.id))
        .orderBy(placements.version),
      place_allowance: await db
        .select({ pixels: allowances.pixels, since: allowances.since })
        .from(allowances)
        .where(eq(allowances.fingerprint, user.fingerprint)),
    };
  },
  seedDemo: seedPlace,
  auditAreas: [{ key: 'place', label: 'Art Place', look: { icon: 'palette', tone: 'accent' } }],
};
