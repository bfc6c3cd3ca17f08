import { BackLink, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface SettingsPageProps {
  title: string;
  subtitle: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every page that the profile links to. */
export function SettingsPage({ children, ...header }: SettingsPageProps): ReactNode {
  const back = (
    <BackLink as={Link} to="/user">
      Back to Profile
    </BackLink>
  );
  return (
    <Page width="narrow">
      <PageHeader {...header} back={back} />
      {children}
    </Page>
  );
}
