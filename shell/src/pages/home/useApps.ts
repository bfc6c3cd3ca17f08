import { useStore } from '@guildhall/sdk';
import type { HomeCard } from '@guildhall/sdk/contract';
import artPlace from '@guildhall/ui/illustrations/art-place.svg';
import { useShell } from '../../platform/shell/ShellContext';

const ART_PLACE: HomeCard = {
  name: 'Art Place',
  description: 'Make pixel art together, one pixel at a time.',
  path: '/place',
  icon: 'palette',
  color: '#e8508a',
  logo: artPlace,
};

/** The home page's cards, each with the full address of its logo. */
export function useApps(): HomeCard[] {
  const { remotes } = useStore(useShell().registry);
  const cards = remotes.flatMap(({ manifest: { homeCard }, baseUrl }) =>
    homeCard ? [{ ...homeCard, logo: homeCard.logo && baseUrl + homeCard.logo }] : [],
  );
  return [ART_PLACE, ...cards];
}
