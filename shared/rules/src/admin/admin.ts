import { isWebAddress } from '../common/links';

export const MAX_XP_GRANT = 10_000;
export const USERS_PER_PAGE = 12;

/** In code points. */
export const ADMIN_TEXT_LIMITS = { title: 120, message: 1000, link: 500, name: 80, search: 100 };

/** Why this cannot be one of the club's links, if it cannot. */
export function linkProblem(link: string): string | null {
  return isWebAddress(link) ? null : 'must be a full address that starts with https:// or http://';
}
