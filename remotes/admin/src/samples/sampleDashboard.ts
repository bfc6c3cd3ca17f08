import { sampleCaptain, sampleMember, sampleNewcomer } from './sampleUsers';

const season = { current_season: 2, user_season: 2, needs_update: false, rerolls: 1 };

/** What a server with only the core API answers. */
export const coreAnswers = {
  'GET /pokebot/season/info': season,
  'GET /admin/users': { users: [sampleCaptain, sampleMember, sampleNewcomer] },
  'POST /admin/users/points': { success: true },
  'POST /admin/users/notification': { success: true },
  'POST /admin/users/notification/user/{id}': { success: true },
  'POST /admin/send-test-notification': { success: true },
  'POST /admin/season/finish': { new_season: 3, archived_count: 2 },
  'POST /user/sync-all-discord-roles': { success: true },
};

export const lastSync = {
  finished_at: '2026-10-22T02:00:00Z',
  trigger: 'daily',
  succeeded: true,
  members_seen: 1204,
  users_changed: 3,
  error: null,
};

export const fullAnswers = {
  ...coreAnswers,
  'GET /pokebot/season/info': {
    ...season,
    season_name: 'Autumn Cup',
    season_ends_on: '2026-12-01',
  },
  'GET /user/last-role-sync': { sync: lastSync },
  'GET /admin/push': {
    contact: 'https://club.example',
    devices: 212,
    users_with_devices: 180,
    own_devices: 2,
    pushes: { sent: 96, pending: 0, failed: 1 },
  },
};
