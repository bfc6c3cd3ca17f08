import { saveFile, useToast, useToday } from '@guildhall/sdk';
import { Button, Card, Cluster, lazyDialog, Section } from '@guildhall/ui';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import { Link } from '../../platform/routing/Link';
import { useAbout } from '../../platform/shell/ShellContext';
import { AccountPage } from '../account/AccountPage';
import { Points } from '../privacy/Points';

const DeleteAccountDialog = lazyDialog(
  async () => (await import('./DeleteAccountDialog')).DeleteAccountDialog,
);

function toJsonFile(data: unknown): Blob {
  return new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
}

export function YourDataPage(): ReactNode {
  const toast = useToast();
  const consequences = [
    'Your profile and notifications are erased.',
    ...useAbout((about) => about.privacy?.deletion),
    'Logging in again starts afresh.',
  ];
  const today = useToday();
  const [isConfirming, setIsConfirming] = useState(false);
  const downloading = api.useMutation('get', '/user/data', {
    onSuccess: (data) => saveFile(`my-club-data-${today}.json`, toJsonFile(data)),
    onError: (error) => toast.failure(error, 'Failed to download your data'),
  });

  return (
    <AccountPage title="Your Data" subtitle="Take a copy with you, or leave for good.">
      <Card>
        <Section title="Download your data" icon={<Download />}>
          <p>
            One JSON file with everything that the club stores about you: your profile, your
            notifications and what you did in each app. The <Link to="/privacy">privacy page</Link>{' '}
            says who sees what.
          </p>
          <Cluster>
            <Button pending={downloading.isPending} onClick={() => downloading.mutate({})}>
              Download My Data
            </Button>
          </Cluster>
        </Section>
      </Card>

      <Card tone="danger">
        <Section title="Delete your account" icon={<Trash2 />}>
          <Points points={consequences} />
          <Cluster>
            <Button variant="danger" onClick={() => setIsConfirming(true)}>
              Delete My Account
            </Button>
          </Cluster>
        </Section>
      </Card>

      {isConfirming && <DeleteAccountDialog onClose={() => setIsConfirming(false)} />}
    </AccountPage>
  );
}
