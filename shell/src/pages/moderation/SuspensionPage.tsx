import { suspensionTerm } from '@guildhall/rules/common/moderation';
import { useSignedInUser } from '@guildhall/sdk';
import { ButtonLink, Card, EmptyState, NoticePage, Page, PageHeader, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import styles from './moderation.module.css';

/** What a suspended person reads. Their notification may lead here after it has ended. */
export function SuspensionPage(): ReactNode {
  const { suspension } = useSignedInUser();
  if (!suspension) {
    const home = (
      <ButtonLink as={Link} to="/" size="lg">
        Go Home
      </ButtonLink>
    );
    return (
      <NoticePage>
        <EmptyState
          level={1}
          title="Your account is not suspended"
          illustration="trophy"
          action={home}
        />
      </NoticePage>
    );
  }

  return (
    <Page width="narrow">
      <PageHeader
        title="Your account is suspended"
        subtitle={`This lasts ${suspensionTerm(suspension.until)}.`}
      />
      <Card tone="warning">
        <Section title="The moderator's reason">
          <div className={styles.statement}>
            <blockquote dir="auto">{suspension.reason}</blockquote>
          </div>
        </Section>
      </Card>
      <Card>
        <Section title="What this means">
          <p>
            You can read everything as before, leave or cancel what you signed up for, and{' '}
            <Link to="/user/settings/data">download or delete your data</Link>. You cannot add or
            change anything else. Deleting your account does not end the suspension.
          </p>
          <p>If you think this is a mistake, write to a moderator or the board on Discord.</p>
        </Section>
      </Card>
    </Page>
  );
}
