import { useInvalidate, useLive, useToast } from '@guildhall/sdk';
import { Alert, Card, Section, Stack, Switch } from '@guildhall/ui';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';

/** Shown only by a club that has set up its Discord bot. */
export function DirectMessages(): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const { data } = api.useQuery('get', '/notifications/discord');
  useLive('direct-messages', ['/notifications/discord']);
  const saving = api.useMutation('put', '/notifications/discord', {
    // Quick presses reach the server in the order they were made.
    scope: { id: 'direct-messages' },
    onError: (error) => toast.failure(error, 'Failed to change direct messages'),
    onSettled: () => invalidate('/notifications/discord'),
  });
  if (!data?.available) return null;

  return (
    <Card>
      <Section title="Discord" icon={<MessageCircle />}>
        <Stack gap={3}>
          {data.was_refused && (
            <Alert tone="warning" title="Discord would not deliver a message to you">
              Allow direct messages from the club's server in Discord, then turn this on again.
            </Alert>
          )}
          <Switch
            label="Direct messages"
            description="The club's bot sends you your reminders, waitlist news and changes, on the topics above."
            checked={saving.isPending ? saving.variables.body.enabled : data.enabled}
            onChange={(event) => saving.mutate({ body: { enabled: event.target.checked } })}
          />
        </Stack>
      </Section>
    </Card>
  );
}
