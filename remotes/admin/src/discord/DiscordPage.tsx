import { useToast } from '@guildhall/sdk';
import {
  Alert,
  Button,
  ButtonLink,
  CardList,
  Cluster,
  CopyField,
  IconRow,
  Loaded,
  Page,
  type Tone,
} from '@guildhall/ui';
import { Check, Hash, ListChecks, Minus, Plug, RefreshCw, Send, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import { SplitSection } from '../layout/SplitSection';
import robot from './robot.svg';

type Setup = Schemas['DiscordSetup'];
type SetupCheck = Schemas['DiscordCheck'];

const STATES: Record<SetupCheck['state'], { label: string; tone: Tone; icon: ReactNode }> = {
  ok: { label: 'in order', tone: 'success', icon: <Check /> },
  off: { label: 'not set', tone: 'neutral', icon: <Minus /> },
  problem: { label: 'needs mending', tone: 'danger', icon: <X /> },
};

function CheckRow({ check }: { check: SetupCheck }): ReactNode {
  const { label, tone, icon } = STATES[check.state];
  return (
    <li>
      <IconRow icon={icon} tone={tone} title={`${check.title}: ${label}`}>
        {check.message} {check.mend}
      </IconRow>
    </li>
  );
}

function Connection({ setup }: { setup: Setup }): ReactNode {
  return (
    <SplitSection
      title="Connect"
      icon={<Plug />}
      description="The invitation asks for what the bot needs, and no more. Opening it again renews that."
    >
      <Cluster>
        <ButtonLink href={setup.invite_url} target="_blank" rel="noreferrer">
          Invite the Bot
        </ButtonLink>
      </Cluster>
      <CopyField label="Interactions Endpoint URL" value={setup.endpoint_url} />
    </SplitSection>
  );
}

function Upkeep({ setup }: { setup: Setup }): ReactNode {
  const toast = useToast();
  const resend = api.useMutation('post', '/admin/discord/resend', {
    onSuccess: () => toast.success('Everything is on its way to Discord'),
    onError: (error) => toast.failure(error, 'Failed to send to Discord'),
  });
  return (
    <SplitSection
      title="Bring up to date"
      icon={<Send />}
      description="Puts back messages, scheduled events and commands that were deleted in Discord. Nothing is doubled."
    >
      {setup.hold_ups.map((reason) => (
        <Alert key={reason} tone="warning" title="Something has not reached Discord">
          {reason} It is tried again every five minutes.
        </Alert>
      ))}
      <Cluster>
        <Button variant="secondary" pending={resend.isPending} onClick={() => resend.mutate({})}>
          Send Everything Again
        </Button>
      </Cluster>
    </SplitSection>
  );
}

export function DiscordPage(): ReactNode {
  const query = api.useQuery('get', '/admin/discord');
  const channel = query.data?.channel_url;
  return (
    <Page>
      <AdminHeader
        art={robot}
        tone="accent"
        title="Discord Bot"
        subtitle="Let members join, reserve and hear from the club without leaving Discord."
      />
      <SplitSection
        title="Set-up"
        icon={<ListChecks />}
        description="The server's settings, tried against Discord just now."
      >
        <Loaded query={query} title="Failed to check the bot" height={300}>
          {({ checks }) => (
            <CardList>
              {checks.map((check) => (
                <CheckRow key={check.title} check={check} />
              ))}
            </CardList>
          )}
        </Loaded>
        <Cluster>
          <Button
            variant="secondary"
            icon={<RefreshCw />}
            pending={query.isFetching}
            onClick={() => query.refetch()}
          >
            Check Again
          </Button>
          {channel && (
            <ButtonLink
              variant="secondary"
              icon={<Hash />}
              href={channel}
              target="_blank"
              rel="noreferrer"
            >
              Open the Channel
            </ButtonLink>
          )}
        </Cluster>
      </SplitSection>
      {query.data && <Connection setup={query.data} />}
      {query.data?.checks.some(({ state }) => state !== 'off') && <Upkeep setup={query.data} />}
    </Page>
  );
}
