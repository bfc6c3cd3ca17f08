import type { Schemas } from '../api/api';

export const samplePartner: Schemas['AdminPartner'] = {
  pokemon_name: 'Buizel',
  nick_name: null,
  pokemon_avatar: '',
  is_shiny: false,
  level: 12,
  hp: 35,
  max_hp: 35,
  experience: 1940,
  attack: 22,
  defense: 14,
  wins: 7,
  losses: 2,
  training_points: 3,
};

export const sampleMember: Schemas['AdminUser'] = {
  id: 1,
  username: 'member',
  discord_id: '930000000000000001',
  is_board: false,
  is_captain: false,
  is_mod: false,
  is_member: true,
  equipment_tokens: 0,
  rerolls: 1,
  pokebot_pokemon: samplePartner,
};

export const sampleCaptain: Schemas['AdminUser'] = {
  ...sampleMember,
  id: 2,
  username: 'captain',
  discord_id: '930000000000000002',
  is_captain: true,
  equipment_tokens: 5,
  pokebot_pokemon: { ...samplePartner, pokemon_name: 'Pichu', nick_name: 'Volt', is_shiny: true },
};

export const sampleNewcomer: Schemas['AdminUser'] = {
  ...sampleMember,
  id: 3,
  username: 'newcomer',
  discord_id: '930000000000000003',
  is_member: false,
  pokebot_pokemon: null,
};
