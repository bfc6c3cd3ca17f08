import { saveFile, useToast, useToday } from '@guildhall/sdk';
import { Button, Card, Cluster, Section } from '@guildhall/ui';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../../platform/api/api';
import { AccountPage } from '../account/AccountPage';
import { Points } from '../privacy/Points';
import { DeleteAccountDialog } from './DeleteAccountDialog';

const CONSEQUENCES = [
  'Your profile, Pokebot, tokens and notifications are erased.',
  'Your upcoming reservations and event places go to others.',
  "Your guesses stay in each game's history, without your name.",
  'Signing in again starts afresh, but renews no guess and no starting tokens.',
];

function toJsonFile(data: unknown): Blob {
  return new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
}

export function YourDataPage(): ReactNode {
  const toast = useToast();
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
            One JSON file with everything that the club stores about you: your profile, events,
            reservations, tokens, Pokebot, guesses and notifications. The{' '}
            <Link to="/privacy">privacy page</Link> says who sees what.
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
          <Points points={CONSEQUENCES} />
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
