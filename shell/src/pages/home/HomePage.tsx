import { Slot, useSlotFilled, useStore, useUser } from '@guildhall/sdk';
import type { HomeCard } from '@guildhall/sdk/contract';
import { Page, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { unclaimedPlaceholders } from '../../platform/routing/placeholders';
import { useShell } from '../../platform/shell/ShellContext';
import { AppCard } from './AppCard';
import { Footer } from './Footer';
import { Hero } from './Hero';
import styles from './HomePage.module.css';

/** The home page's cards, each with the full address of its logo. */
function useApps(): HomeCard[] {
  const { remotes } = useStore(useShell().registry);
  const cards = remotes.flatMap(({ manifest: { homeCard }, baseUrl }) =>
    homeCard ? [{ ...homeCard, logo: homeCard.logo && baseUrl + homeCard.logo }] : [],
  );
  return [...unclaimedPlaceholders(remotes), ...cards];
}

/** A slot keeps the fills that it opened with, so it opens anew when an app comes or goes. */
function Week(): ReactNode {
  const { remotes } = useStore(useShell().registry);
  const fillers = remotes.flatMap(({ manifest }) =>
    manifest.slots?.['home.mine'] ? manifest.name : [],
  );
  return (
    <Section title="Your Week">
      <Slot key={fillers.join()} name="home.mine" props={{}} className={styles.mine} />
    </Section>
  );
}

export function HomePage(): ReactNode {
  const apps = useApps();
  const user = useUser();
  const hasWeek = useSlotFilled('home.mine') && user !== null;
  return (
    <>
      <Page>
        <Hero compact={hasWeek} />
        {hasWeek && <Week />}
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
