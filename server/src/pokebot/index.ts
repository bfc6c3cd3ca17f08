import type { Feature } from '../feature';
import { speciesByDex } from './data/species';
import { startDueRounds } from './games/currentRound';
import { gameHandlers } from './games/gameHandlers';
import { practiceHandlers } from './games/practiceHandlers';
import { leaderboardHandlers } from './leaderboard/leaderboardHandlers';
import { mediaRoutes } from './media/routes';
import { choiceHandlers } from './partner/choiceHandlers';
import { findPartner } from './partner/findPartner';
import { partnerHandlers } from './partner/partnerHandlers';
import { eraseUser, exportUser } from './personalData';
import { seasonHandlers } from './seasons/seasonHandlers';

export const pokebot: Feature = {
  handlers: {
    ...choiceHandlers,
    ...partnerHandlers,
    ...seasonHandlers,
    ...leaderboardHandlers,
    ...gameHandlers,
    ...practiceHandlers,
  },
  routes: mediaRoutes,
  dueWork: { startDueRounds },
  exportUser,
  eraseUser,

  async describeUser(context, user) {
    const partner = await findPartner(context, user.id);
    return { pokemon_name: partner ? speciesByDex(partner.dex).name : null };
  },
};
