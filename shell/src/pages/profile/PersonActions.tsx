import { refuseAccess } from '@guildhall/rules/common/access';
import {
  useCapability,
  useFormDialog,
  useHost,
  useHostLocation,
  useSignedInUser,
} from '@guildhall/sdk';
import { Button, ButtonLink, Cluster, lazyDialog } from '@guildhall/ui';
import { Flag, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';

const ReportDialog = lazyDialog(async () => (await import('./ReportDialog')).ReportDialog);

/** Under someone else's profile. An app links to `?report` to open the dialog at once. */
export function PersonActions({ person }: { person: { id: number; username: string } }): ReactNode {
  const user = useSignedInUser();
  const { navigator } = useHost();
  const { pathname, search } = useHostLocation();
  const cameToReport = new URLSearchParams(search).has('report');
  const [isReporting, setReporting] = useFormDialog(`moderation.report.${person.id}`);
  if (!useCapability('moderation')) return null;
  const mayReport = user.inGuild && !user.suspension;

  function close(): void {
    setReporting(false);
    if (cameToReport) navigator.replace(pathname);
  }

  return (
    <Cluster justify="center">
      {mayReport && (
        <Button variant="ghost" icon={<Flag />} onClick={() => setReporting(true)}>
          Report Profile
        </Button>
      )}
      {!refuseAccess('staff', user) && (
        <ButtonLink
          as={Link}
          to={`/moderation/people/${person.id}`}
          variant="secondary"
          icon={<Shield />}
        >
          Moderate
        </ButtonLink>
      )}
      {mayReport && (isReporting || cameToReport) && (
        <ReportDialog person={person} onClose={close} />
      )}
    </Cluster>
  );
}
