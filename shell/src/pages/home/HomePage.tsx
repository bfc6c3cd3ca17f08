import { Page, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { AppCard } from './AppCard';
import { Footer } from './Footer';
import { Hero } from './Hero';
import styles from './HomePage.module.css';
import { useApps } from './useApps';

export function HomePage(): ReactNode {
  const apps = useApps();
  return (
    <>
      <Page>
        <Hero />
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
