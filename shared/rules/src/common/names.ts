import { moderates, type Roles } from './access';
import { isInvisible } from './text';

export interface Named {
  username: string;
  nickname: string | null;
  name: string | null;
  showName: boolean;
}

/** Stands in for the name of a deleted account. */
export const FORMER_MEMBER = 'Former member';

/** The person's real name, if this viewer may see it. */
export function visibleName(person: Named, viewer: Roles | null): string | null {
  return person.showName || (viewer && moderates(viewer)) ? person.name : null;
}

/** What a list calls this person, for this viewer. */
export function displayName(person: Named, viewer: Roles | null): string {
  const chosen = [visibleName(person, viewer), person.nickname];
  return chosen.find((name) => name && !isInvisible(name)) ?? person.username;
}
