import type { Schemas } from '../api/api';
import { placeholderAvatar, placeholderSprite } from './placeholderArt';

const PLAYERS = ['captain', 'board', 'moderator_with_a_very_long_name', 'member', 'newcomer'];

export const sampleLeaderboard: Schemas['LeaderboardEntry'][] = PLAYERS.map((username, index) => ({
  username,
  owner_id: index + 1,
  owned: username === 'member',
  pokemon_name: 'Eevee',
  pokemon_avatar: placeholderAvatar(index * 70),
  sprite: placeholderSprite(index * 70),
  is_shiny: index === 1,
  level: (5 - index) * 4,
  wins: 12 - index * 3,
  guesses: 60 - index * 11,
  losses: index,
  experience: ((5 - index) * 4) ** 3,
}));
