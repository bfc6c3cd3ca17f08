import type { DiscordMember, DiscordRole } from '../../../core/discord/client';

export const APPLICATION = {
  clientId: '900000000000000001',
  clientSecret: 'stand-in-secret',
  guildId: '900000000000000002',
  botToken: 'stand-in-bot-token',
};

export const ROLES = {
  board: { id: '910000000000000001', name: 'Board', position: 9, color: 0xe67e22 },
  mod: { id: '910000000000000002', name: 'Moderator', position: 8, color: 0x3498db },
  captain: { id: '910000000000000003', name: 'Captain', position: 7, color: 0x9b59b6 },
  activities: {
    id: '910000000000000005',
    name: 'Activities Committee',
    position: 5,
    color: 0x2ecc71,
  },
  media: { id: '910000000000000006', name: 'Media Committee', position: 4, color: 0 },
  member: { id: '910000000000000004', name: 'Member', position: 2, color: 0x1abc9c },
} satisfies Record<string, DiscordRole>;

export interface Account {
  id: string;
  username: string;
  /** Null for someone who is not in the club's Discord server. */
  roleIds: string[] | null;
  /** Has joined the server, and not yet passed its membership screening. */
  pending?: boolean;
  refusesDirectMessages?: boolean;
  /** Shown on the consent page. An account without it is not offered there. */
  description?: string;
}

const { board, mod, captain, activities, media, member } = ROLES;

export const SAMPLE_ACCOUNTS = {
  newcomer: {
    id: '920000000000000001',
    username: 'newcomer',
    roleIds: [],
    description: 'Just arrived: no partner and no club role yet',
  },
  member: {
    id: '920000000000000002',
    username: 'member',
    roleIds: [member.id, media.id],
    description: 'Joins events, reserves a place and plays the daily games',
  },
  captain: {
    id: '920000000000000003',
    username: 'captain',
    roleIds: [member.id, captain.id],
    description: 'Spends tokens on reservations for a team',
  },
  moderator: {
    id: '920000000000000004',
    username: 'moderator',
    roleIds: [member.id, mod.id, activities.id],
    description: 'Creates events and confirms who came',
  },
  board: {
    id: '920000000000000005',
    username: 'board',
    roleIds: [member.id, board.id, activities.id, media.id],
    description: 'Manages equipment, closures and tokens',
  },
  admin: {
    id: '920000000000000006',
    username: 'admin',
    roleIds: [member.id],
    description: 'Runs the Admin panel: users, seasons and releases',
  },
} satisfies Record<string, Account>;

export type SampleRole = keyof typeof SAMPLE_ACCOUNTS;

/** The rest of the demo's club, who fill its lists and leaderboards. */
export const REGULARS: Account[] = [
  'team-captain',
  'support-main',
  'shot-caller',
  'speedrunner',
  'goalkeeper',
  'night-owl',
  'shiny-hunter',
  'lan-veteran',
  'caster',
  'substitute',
].map((username, index) => ({
  id: `9300000000000000${10 + index}`,
  username,
  roleIds: index === 0 ? [member.id, captain.id] : [member.id],
}));

export function memberOf({
  id,
  username,
  roleIds,
  pending = false,
}: Account): DiscordMember | null {
  const user = { id, username, avatar: null };
  return (
    roleIds && { user, roles: roleIds, pending, joined_at: '2025-09-01T18:00:00.000000+00:00' }
  );
}
