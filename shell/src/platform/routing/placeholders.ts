import type { HomeCard, Registry } from '@guildhall/sdk/contract';
import artPlace from '@guildhall/ui/illustrations/art-place.svg';

export interface Placeholder extends HomeCard {
  /** Its name in the navigation bar. */
  label: string;
}

/** Paths that every club lists in its menu and on its home page, with or without an app there. */
export const PLACEHOLDERS: Placeholder[] = [
  {
    path: '/place',
    label: 'Place',
    name: 'Art Place',
    description: 'Make pixel art together, one pixel at a time.',
    icon: 'palette',
    color: '#e8508a',
    logo: artPlace,
  },
];

/** A remote that claims a path brings a menu and a card of its own. */
export function unclaimedPlaceholders(remotes: Registry['remotes']): Placeholder[] {
  return PLACEHOLDERS.filter(({ path }) =>
    remotes.every(({ manifest }) => manifest.basePath !== path),
  );
}
