import { defineRemote } from '@guildhall/sdk';
import manifest from '../remote.json';

export default defineRemote({
  routes: manifest.routes,
  pages: {
    DashboardPage: () => import('./dashboard/DashboardPage'),
    ChoosePage: () => import('./choose/ChoosePage'),
    SeasonPage: () => import('./season/SeasonPage'),
    LeaderboardPage: () => import('./leaderboard/LeaderboardPage'),
    WordlePage: () => import('./wordle/WordlePage'),
    SentryDutyPage: () => import('./sentryDuty/SentryDutyPage'),
    RescueCallPage: () => import('./rescueCall/RescueCallPage'),
  },
});
