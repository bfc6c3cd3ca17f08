import { useClub, useUser } from '@guildhall/sdk';
import { Button, Card, Page, PageHeader } from '@guildhall/ui';
import { PartyPopper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './WelcomePage.module.css';

export function WelcomePage(): ReactNode {
  const club = useClub();
  const user = useUser();
  const [cheers, setCheers] = useState(0);

  return (
    <Page width="medium">
      <PageHeader hero title="Starter" subtitle={`The newest app of ${club.name}.`} />
      <Card className={styles.greeting}>
        <p>Hello, {user?.nickname ?? user?.username ?? 'visitor'}!</p>
        <Button icon={<PartyPopper />} onClick={() => setCheers(cheers + 1)}>
          Cheer
        </Button>
        <output>Cheers so far: {cheers}</output>
      </Card>
    </Page>
  );
}
