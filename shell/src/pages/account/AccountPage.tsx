import { BackLink, Page, PageHeader, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { AccountNav } from './AccountNav';
import styles from './AccountPage.module.css';

interface AccountPageProps {
  title: string;
  subtitle: ReactNode;
  children: ReactNode;
}

/** The frame of every page that the profile links to. */
export function AccountPage({ title, subtitle, children }: AccountPageProps): ReactNode {
  return (
    <Page className={styles.page}>
      <div className={styles.side}>
        <BackLink as={Link} to="/user">
          Back to Profile
        </BackLink>
        <AccountNav />
      </div>
      <Stack gap={5}>
        <PageHeader title={title} subtitle={subtitle} />
        {children}
      </Stack>
    </Page>
  );
}
