import { levelAt } from '@guildhall/rules/pokebot/levels';
import type { Schemas } from '../../../platform/plugin/handlers';
import { avatarUrl, spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { lookOf } from './appearance';
import { evolutionsOf, statsOf, trainingPointsOf } from './progress';
import type { Individual, Partner } from './tables';

export function describePartner(partner: Partner): Required<Schemas['Partner']> {
  const { improvements } = partner;
  const stats = statsOf(partner);
  return {
    pokemon_name: speciesByDex(partner.dex).name,
    nick_name: partner.nickname,
    dex: partner.dex,
    gender: partner.gender,
    nature: partner.nature,
    is_shiny: partner.shiny,
    pokemon_avatar: avatarUrl(lookOf(partner), partner.avatarId),
    last_interacted: partner.chosenAt.toISOString(),
    level: levelAt(partner.experience),
    wins: partner.wins,
    guesses: partner.guesses,
    losses: partner.losses,
    training_points: trainingPointsOf(partner),
    hp: stats.max_hp,
    ...stats,
    improvement_max_hp: improvements.max_hp ?? 0,
    improvement_attack: improvements.attack ?? 0,
    improvement_defense: improvements.defense ?? 0,
    improvement_special_attack: improvements.special_attack ?? 0,
    improvement_special_defense: improvements.special_defense ?? 0,
    improvement_speed: improvements.speed ?? 0,
  };
}

export function describeOffer(offer: Individual): Schemas['PartnerOffer'] {
  const { dex, name, type1, type2, hasFemaleSprite } = speciesByDex(offer.dex);
  return {
    pokemon_name: name,
    gender: offer.gender,
    nature: offer.nature,
    shiny: offer.shiny,
    type1,
    type2,
    sprite_front_default: spriteUrl({ dex }),
    sprite_front_shiny_default: spriteUrl({ dex, shiny: true }),
    sprite_front_female: hasFemaleSprite ? spriteUrl({ dex, female: true }) : null,
    sprite_front_shiny_female: hasFemaleSprite
      ? spriteUrl({ dex, shiny: true, female: true })
      : null,
    pokemon_avatar: avatarUrl(lookOf(offer), 1),
    evolves_at: evolutionsOf(offer)[0]?.level ?? null,
  };
}
