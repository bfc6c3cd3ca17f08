import type { Feature } from '../../platform/plugin/feature';
import { startDueRounds } from './games/currentRound';
import { gameHandlers } from './games/gameHandlers';
import { practiceHandlers } from './games/practiceHandlers';
import { leaderboardHandlers } from './leaderboard/leaderboardHandlers';
import { mediaRoutes } from './media/routes';
import { choiceHandlers } from './partner/choiceHandlers';
import { partnerHandlers } from './partner/partnerHandlers';
import { partnerName } from './partner/partnerName';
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
  describeUser: async (context, user) => ({ pokemon_name: await partnerName(context, user.id) }),
};
