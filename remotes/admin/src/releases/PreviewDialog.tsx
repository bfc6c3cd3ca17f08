import { ButtonLink, CopyField, Dialog, Loaded } from '@guildhall/ui';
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
  const query = api.useQuery(
    'post',
    '/releases/{remote}/previews',
    { params: { path: { remote } }, body: { version } },
    { enabled: ({ state }) => !state.data, gcTime: 0 },
  );

  const openLink = query.data && (
    <ButtonLink href={query.data.path} icon={<Eye />}>
      Open in This Browser
    </ButtonLink>
  );

  return (
    <Dialog
      title={`Preview ${remote} ${version}`}
      description="Only a browser that opens the link runs this release. It works on the club's real data."
      footer={openLink}
      onClose={onClose}
    >
      <Loaded query={query} compact level={3} title="Failed to make a link" height={96}>
        {({ path }) => (
          <CopyField
            label="Preview link"
            hint="Anyone with the link can use it, for one day."
            value={new URL(path, window.location.origin).href}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
