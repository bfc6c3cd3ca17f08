import {
  createApi,
  useCapability,
  useClub,
  useLeaveGuard,
  useLive,
  usePageTitle,
  useSession,
  useSignedInUser,
  useTheme,
  useToast,
  useToday,
} from '@guildhall/sdk';
import { Button, Card, Page, PageHeader } from '@guildhall/ui';
import { useState } from 'react';
import { Link, useParams } from 'react-router';

const api = createApi<any>();

export function HooksPage() {
  const { username, pokemonName, equipmentTokens } = useSignedInUser();
  const { refresh } = useSession();
  const { timeZone, season } = useClub();
  const { id = 'the start' } = useParams();
  const toast = useToast();
  const [isDirty, setIsDirty] = useState(false);
  const events = api.useQuery('get', '/zephyr/events');
  const saving = api.useMutation('post', '/user/preferences', {
    onSuccess: () => refresh().then(() => toast.success('Saved by the veteran.')),
  });
  useLive('zephyr.events', ['/zephyr/events']);
  useLeaveGuard(isDirty);
  usePageTitle('First contract');
  const facts = [timeZone, useToday(), useTheme().resolved, `live ${useCapability('live')}`];

  return (
    <Page>
      <PageHeader title={`${username} at ${id}`} />
      <Card>
        <p>{facts.join(', ')}</p>
        <p>{`Partner ${pokemonName}, ${equipmentTokens} tokens, season ${season.name}`}</p>
        <p>{`${events.data?.length} events`}</p>
        <Button onClick={() => saving.mutate({ body: { theme: 'light', accentColor: '#ff8800' } })}>Save</Button>
        <Button onClick={() => setIsDirty(true)}>Start typing</Button>
        <Link to="/veteran/second">Move on</Link>
      </Card>
    </Page>
  );
}
