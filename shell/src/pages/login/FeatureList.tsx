import { useStore } from '@guildhall/sdk';
import { Emblem, Illustration } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { useAbout, useShell } from '../../platform/shell/ShellContext';
import styles from './FeatureList.module.css';

const TONES = ['accent', 'success', 'primary', 'warning'] as const;

/** What a login opens, in the apps' own words. */
export function FeatureList(): ReactNode {
  const highlights = useAbout((about) => about.highlights);
  const { remotes } = useStore(useShell().registry);
  // The app that the home page has a button for lends its picture.
  const featured = remotes.find(({ manifest }) => manifest.about?.homeButton);
  const logo = featured?.manifest.homeCard?.logo;
  return (
    <div className={styles.features}>
      {logo ? (
        <img src={featured.baseUrl + logo} alt="" width={240} height={180} />
      ) : (
        <Illustration name="locked" />
      )}
      <ul className={styles.list}>
        {highlights.map(({ icon, text }, index) => (
          <li key={text}>
            <Emblem tone={TONES[index % TONES.length] ?? 'accent'}>
              <NamedIcon name={icon} />
            </Emblem>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
