import type { HomeCard, Registry } from '@guildhall/sdk/contract';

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
    // Not an import, since the build reads the shell's routes in Node.
    logo: new URL('@guildhall/ui/illustrations/art-place.svg', import.meta.url).href,
  },
];

/** A remote that claims a path brings a menu and a card of its own. */
export function unclaimedPlaceholders(remotes: Registry['remotes']): Placeholder[] {
  return PLACEHOLDERS.filter(({ path }) =>
    remotes.every(({ manifest }) => manifest.basePath !== path),
  );
}
