import { useUser } from '@guildhall/sdk';
import { Button, ButtonLink, Card, Cluster, Emblem, Skeleton } from '@guildhall/ui';
import { ListChecks } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import styles from './SetupCard.module.css';
import { SetupProgress } from './SetupProgress';
import { isOpen, useSetup, useSetupChoice } from './useSetup';

function Summary(): ReactNode {
  const titleId = useId();
  const { data, isPending } = useSetup();
  const hiding = useSetupChoice();
  const isReady = data && !data.steps.some(isOpen);
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.card}>
      <h2 id={titleId}>
        <Emblem tone="success">
          <ListChecks />
        </Emblem>
        Make it your club's
      </h2>
      <div className={styles.progress}>
        {isPending && <Skeleton height="2.5rem" />}
        {data && <SetupProgress steps={data.steps} />}
      </div>
      <Cluster gap={2}>
        <ButtonLink as={Link} to="/admin/setup" variant={isReady ? 'secondary' : 'primary'}>
          Open Checklist
        </ButtonLink>
        <Button
          variant="ghost"
          pending={hiding.isPending}
          onClick={() => hiding.choose({ setup_hidden: true })}
        >
          Hide
        </Button>
      </Cluster>
    </Card>
  );
}

/** Leads a new admin to the checklist, until one of the club's admins hides it. */
export function SetupCard(): ReactNode {
  return useUser()?.isSettingUp && <Summary />;
}
