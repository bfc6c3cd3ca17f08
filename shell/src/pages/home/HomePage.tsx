import { Slot, useSlotFilled, useStore, useUser } from '@guildhall/sdk';
import type { HomeCard } from '@guildhall/sdk/contract';
import { Page, Section } from '@guildhall/ui';
import artPlace from '@guildhall/ui/illustrations/art-place.svg';
import type { ReactNode } from 'react';
import { useShell } from '../../platform/shell/ShellContext';
import { AppCard } from './AppCard';
import { Footer } from './Footer';
import { Hero } from './Hero';
import styles from './HomePage.module.css';

/** It leads to the placeholder, until a remote claims the path and brings a card of its own. */
const ART_PLACE: HomeCard = {
  name: 'Art Place',
  description: 'Make pixel art together, one pixel at a time.',
  path: '/place',
  icon: 'palette',
  color: '#e8508a',
  logo: artPlace,
};

/** The home page's cards, each with the full address of its logo. */
function useApps(): HomeCard[] {
  const { remotes } = useStore(useShell().registry);
  const cards = remotes.flatMap(({ manifest: { homeCard }, baseUrl }) =>
    homeCard ? [{ ...homeCard, logo: homeCard.logo && baseUrl + homeCard.logo }] : [],
  );
  const isClaimed = remotes.some(({ manifest }) => manifest.basePath === ART_PLACE.path);
  return isClaimed ? cards : [ART_PLACE, ...cards];
}

export function HomePage(): ReactNode {
  const apps = useApps();
  const user = useUser();
  const hasWeek = useSlotFilled('home.mine') && user !== null;
  return (
    <>
      <Page>
        <Hero compact={hasWeek} />
        {hasWeek && (
          <Section title="Your Week">
            <Slot name="home.mine" props={{}} className={styles.mine} />
          </Section>
        )}
        <Section title="Explore Apps">
          <ul className={styles.apps}>
            {apps.map((app, index) => (
              <AppCard key={app.path} app={app} index={index} />
            ))}
          </ul>
        </Section>
      </Page>
      <Footer />
    </>
  );
}
