import type { User } from '../contract';

/** A member with a partner. Pass what should differ: `sampleUser({ isBoard: true })`. */
export function sampleUser(overrides: Partial<User> = {}): User {
  return {
    id: 1,
    discordId: '100000000000000001',
    username: 'member',
    name: null,
    nickname: null,
    email: null,
    bio: null,
    avatar: null,
    discordAvatar: null,
    profilePicture: null,
    joinedAt: '2025-09-01T12:00:00Z',
    pokemonName: 'pichu',
    equipmentTokens: 0,
    inGuild: true,
    isMember: true,
    isCaptain: false,
    isMod: false,
    isBoard: false,
    isAdmin: false,
    showName: false,
    showBadges: true,
    showStats: true,
    ...overrides,
  };
}
