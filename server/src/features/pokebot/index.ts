import type { Feature } from '../../platform/plugin/feature';
import { dashboardHandlers } from './dashboardHandlers';
import { pokebotBot } from './discordCommands';
import { adminHandlers, describeUsers, matchUsers } from './forAdmins';
import { startDueRounds } from './games/currentRound';
import { dailyHandlers } from './games/dailyRound';
import { gameHandlers } from './games/gameHandlers';
import { practiceHandlers } from './games/practiceHandlers';
import { leaderboardHandlers } from './leaderboard/leaderboardHandlers';
import { mediaCommand } from './media/command';
import { mediaRoutes } from './media/routes';
import { showAvatars } from './partner/appearance';
import { partnerName } from './partner/findPartner';
import { grantXp } from './partner/grantXp';
import { partnerHandlers } from './partner/partnerHandlers';
import { eraseUser, exportUser, forgetFormerPlayers, partnerNickname } from './personalData';
import { raidHandlers } from './raid/raidHandlers';
import { choiceHandlers } from './seasons/choiceHandlers';
import { seasonHandlers } from './seasons/seasonHandlers';
import { seedPokebot } from './seed';

export const pokebot: Feature = {
  name: 'pokebot',
  handlers: {
    ...adminHandlers,
    ...choiceHandlers,
    ...partnerHandlers,
    ...seasonHandlers,
    ...leaderboardHandlers,
    ...gameHandlers,
    ...dailyHandlers,
    ...practiceHandlers,
    ...raidHandlers,
    ...dashboardHandlers,
  },
  routes: mediaRoutes,
  bot: pokebotBot,
  dueWork: { startDueRounds, forgetFormerPlayers },
  exportUser,
  eraseUser,
  describeUser: async (context, user) => ({ pokemon_name: await partnerName(context, user.id) }),
  describeUsers,
  matchUsers,
  profileTexts: [partnerNickname],
  async onAttended(tx, userIds, xp) {
    await grantXp(tx, userIds, xp);
  },
  onSwitched: showAvatars,
  commands: () => [mediaCommand],
  seedDemo: seedPokebot,
  clubSettings: {
    names: ['season_name', 'season_ends_on', 'require_partner'],
    defaults: { require_partner: true },
    optionalSteps: (saved) => (saved.require_partner === false ? ['partner', 'season'] : []),
    describe: (saved) => ({
      season: { name: saved.season_name ?? null, ends_on: saved.season_ends_on ?? null },
    }),
  },
  setupSteps: async (_context, saved) => [
    {
      key: 'pokebot.season',
      title: 'Name the season',
      description: 'The leaderboard shows its name, and counts down to its end.',
      path: '/admin/settings#season',
      // Finishing a season clears its name.
      is_done: saved.season_name !== undefined,
    },
  ],
  topics: [
    {
      id: 5,
      key: 'pokebot',
      name: 'Pokebot',
      description: 'New seasons and news from the games.',
      look: { icon: 'gamepad-2', tone: 'warning' },
    },
  ],
  auditAreas: [
    { key: 'xp', label: 'XP', look: { icon: 'sparkles', tone: 'success' } },
    { key: 'season', label: 'Seasons', look: { icon: 'trophy', tone: 'warning' } },
  ],
};
