import { ranked, refuseMeasure, suspensionTerm } from '@guildhall/rules/common/moderation';
import { isolate } from '@guildhall/rules/common/text';
import {
  useFormDialog,
  useInvalidate,
  useLive,
  usePageTitle,
  useSignedInUser,
  useToast,
} from '@guildhall/sdk';
import {
  Alert,
  BackLink,
  Button,
  Card,
  Cluster,
  ConfirmDialog,
  Loaded,
  lazyDialog,
  Page,
  PageHeader,
  Section,
  Stack,
} from '@guildhall/ui';
import { Ban, Check, Eraser, Flag, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { Link } from '../../platform/routing/Link';
import { useIdIn } from '../../platform/routing/useIdIn';
import styles from './moderation.module.css';
import { type Person, PersonLine, ProfileTexts } from './person';
import { Statement } from './Statement';

type File = components['schemas']['ModerationFile'];

const ResetDialog = lazyDialog(async () => (await import('./measureDialogs')).ResetDialog);
const SuspendDialog = lazyDialog(async () => (await import('./measureDialogs')).SuspendDialog);

function Measures({ person, texts }: File): ReactNode {
  const [isResetting, setResetting] = useFormDialog(`moderation.reset.${person.id}`);
  const [isSuspending, setSuspending] = useFormDialog(`moderation.suspend.${person.id}`);
  const [isLifting, setLifting] = useState(false);
  const refusal = refuseMeasure(ranked(useSignedInUser()), person);
  if (refusal) return <Alert>{refusal.message}</Alert>;

  return (
    <Cluster>
      {texts.some(({ text }) => text) && (
        <Button variant="secondary" icon={<Eraser />} onClick={() => setResetting(true)}>
          Reset Fields
        </Button>
      )}
      <Button variant="danger" icon={<Ban />} onClick={() => setSuspending(true)}>
        {person.suspension ? 'Change Suspension' : 'Suspend'}
      </Button>
      {person.suspension && (
        <Button variant="secondary" icon={<Check />} onClick={() => setLifting(true)}>
          Lift Suspension
        </Button>
      )}
      {isResetting && (
        <ResetDialog person={person} texts={texts} onClose={() => setResetting(false)} />
      )}
      {isSuspending && <SuspendDialog person={person} onClose={() => setSuspending(false)} />}
      {isLifting && <LiftDialog person={person} onClose={() => setLifting(false)} />}
    </Cluster>
  );
}

function LiftDialog({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const lift = api.useMutation('delete', '/moderation/users/{id}/suspension', {
    async onSuccess() {
      toast.success('The suspension is lifted.');
      await invalidate('/moderation');
      onClose();
    },
    onError: (error) => toast.failure(error, 'Failed to lift the suspension'),
  });
  return (
    <ConfirmDialog
      title="Lift the suspension?"
      message={`${isolate(person.username)} can take part again at once, and is told so.`}
      confirmLabel="Lift Suspension"
      pending={lift.isPending}
      onConfirm={() => lift.mutate({ params: { path: { id: person.id } } })}
      onClose={onClose}
    />
  );
}

function OpenReports({ person, reports, texts }: File): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const dismiss = api.useMutation('delete', '/moderation/users/{id}/reports', {
    onSuccess() {
      toast.success('Dismissed.');
      return invalidate('/moderation');
    },
    onError: (error) => toast.failure(error, 'Failed to dismiss'),
  });
  const params = { path: { id: person.id }, query: { through: reports.at(-1)?.id } };

  return (
    <Card>
      <Section
        title="Open reports"
        icon={<Flag />}
        description="A reset or a suspension closes them."
      >
        <Stack as="ul">
          {reports.map((report) => {
            const changed = report.texts.filter(
              (then) =>
                then.text &&
                !texts.some((now) => now.field === then.field && now.text === then.text),
            );
            return (
              <Statement key={report.id} words={report.reason} by={report.reporter} at={report.at}>
                {changed.length > 0 && (
                  <div className={styles.earlier}>
                    <strong>When it was reported, the profile said</strong>
                    <ProfileTexts texts={changed} />
                  </div>
                )}
              </Statement>
            );
          })}
        </Stack>
        <Cluster>
          <Button
            variant="secondary"
            pending={dismiss.isPending}
            onClick={() => dismiss.mutate({ params })}
          >
            {reports.length === 1 ? 'Dismiss Report' : 'Dismiss Reports'}
          </Button>
        </Cluster>
      </Section>
    </Card>
  );
}

function PastMeasures({ record }: File): ReactNode {
  return (
    <Card>
      <Section title="Record" icon={<ScrollText />}>
        <Stack as="ul">
          {record.map(({ id, summary, reason, by, at }) => (
            <Statement key={id} title={summary} words={reason} by={by} at={at} />
          ))}
        </Stack>
      </Section>
    </Card>
  );
}

function Profile(file: File): ReactNode {
  const { person, texts } = file;
  return (
    <Card>
      <Stack>
        <PersonLine person={person} />
        {person.suspension && (
          <Alert tone="warning" title={`Suspended ${suspensionTerm(person.suspension.until)}`}>
            {person.suspension.reason}
          </Alert>
        )}
        <ProfileTexts texts={texts} />
        <Measures {...file} />
      </Stack>
    </Card>
  );
}

export function ModerationFilePage(): ReactNode {
  const id = useIdIn('/moderation/people/:id');
  const query = api.useQuery('get', '/moderation/users/{id}', { params: { path: { id } } });
  useLive('moderation', ['/moderation']);
  usePageTitle(query.data && `Review ${query.data.person.username}`);

  const back = (
    <BackLink as={Link} to="/moderation">
      Back to Moderation
    </BackLink>
  );
  return (
    <Page width="narrow">
      <PageHeader title="Review a Profile" back={back} />
      <Loaded query={query} title="Failed to load this person." height={['18rem', '12rem']}>
        {(file) => (
          <>
            <Profile {...file} />
            {file.reports.length > 0 && <OpenReports {...file} />}
            {file.record.length > 0 && <PastMeasures {...file} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
