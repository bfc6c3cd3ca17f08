import { describeError } from '@guildhall/sdk';
import { Alert, Button, ButtonLink, CopyField, Dialog, Skeleton } from '@guildhall/ui';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';

interface PreviewDialogProps {
  remote: string;
  version: string;
  onClose(): void;
}

export function PreviewDialog({ remote, version, onClose }: PreviewDialogProps): ReactNode {
  // Each link is recorded in the audit log, so one is asked for per opening and no more.
  const { data, error, refetch } = api.useQuery(
    'post',
    '/releases/{remote}/previews',
    { params: { path: { remote } }, body: { version } },
    { enabled: (query) => !query.state.data, gcTime: 0 },
  );

  const openLink = data && (
    <ButtonLink href={data.path} icon={<Eye />}>
      Open in this browser
    </ButtonLink>
  );

  return (
    <Dialog
      title={`Preview ${remote} ${version}`}
      description="Only a browser that opens the link runs this release. It works on the club's real data."
      footer={openLink}
      onClose={onClose}
    >
      {data && (
        <CopyField
          label="Preview link"
          hint="Anyone with the link can use it, for one day."
          value={new URL(data.path, window.location.origin).href}
        />
      )}
      {!data && !error && <Skeleton height={96} shape="card" />}
      {error && (
        <Alert
          tone="danger"
          action={
            <Button variant="secondary" size="sm" onClick={() => refetch()}>
              Retry
            </Button>
          }
        >
          {describeError(error, 'Failed to make a link')}
        </Alert>
      )}
    </Dialog>
  );
}
