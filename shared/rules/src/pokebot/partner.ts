import type { Refusal } from '../common/access';
import { cleanText, isSpeltWith, textLength } from '../common/text';

export const OFFER_COUNT = 3;
export const REROLLS = 1;
/** All offers of a set but the last evolve by this level, which a regular reaches within weeks. */
export const EARLY_EVOLUTION_LEVEL = 16;
export const SHINY_ODDS = 512;
export const AVATAR_COUNT = 12;
const PARTNER_NICKNAME_LIMIT = 20;

export const STAT_KEYS = [
  'max_hp',
  'attack',
  'defense',
  'special_attack',
  'special_defense',
  'speed',
] as const;

export type StatKey = (typeof STAT_KEYS)[number];

export type Stats = Record<StatKey, number>;

/** An empty nickname is allowed: it removes the one there was. */
export function refusePartnerNickname(nickname: string): Refusal<'invalid_nickname'> | null {
  const text = cleanText(nickname);
  if (textLength(text) > PARTNER_NICKNAME_LIMIT) {
    const message = `A nickname can be at most ${PARTNER_NICKNAME_LIMIT} characters long.`;
    return { code: 'invalid_nickname', message };
  }
  if (!isSpeltWith(text, /[\p{N} .'’!?♀♂_-]/u)) {
    const message = 'A nickname can only contain letters, numbers, spaces and simple punctuation.';
    return { code: 'invalid_nickname', message };
  }
  return null;
}

const AVATAR_FILE = /(\d+)\.png$/;

export function avatarIdOf(avatarUrl: string): number {
  return Number(AVATAR_FILE.exec(avatarUrl)?.[1] ?? 1);
}

/** The address of another of the same partner's avatars. */
export function withAvatarId(avatarUrl: string, id: number): string {
  return avatarUrl.replace(AVATAR_FILE, `${id}.png`);
}
