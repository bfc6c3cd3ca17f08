import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useClub, useInvalidate, useToast } from '@guildhall/sdk';
import {
  Button,
  Card,
  Cluster,
  ConfirmDialog,
  IconButton,
  Loaded,
  Section,
  Stack,
} from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { LogOut, MonitorSmartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { rememberedDevice } from '../../platform/pwa/rememberedDevice';
import { AccountPage } from '../account/AccountPage';
import { DeviceLine } from '../account/DeviceLine';

type Session = components['schemas']['SignedInDevice'];
type Target = Session | 'others';

function nameOf({ browser, platform }: Session): string {
  if (platform) return `${browser ?? 'A browser'} on ${platform}`;
  return browser ?? 'Unknown device';
}

function SessionRow({ session, onEnd }: { session: Session; onEnd(): void }): ReactNode {
  const { timeZone } = useClub();
  const days = dateFormat({ dateStyle: 'medium', timeZone });
  const name = nameOf(session);
  return (
    <li>
      <DeviceLine
        name={name}
        platform={session.platform}
        isThisDevice={session.current}
        end={
          !session.current && (
            <IconButton label={`Log out ${name}`} icon={<LogOut />} onClick={onEnd} />
          )
        }
      >
        Logged in {days.format(new Date(session.created_at))}
        <br />
        {session.current
          ? 'Active now'
          : `Last active ${days.format(new Date(session.last_active))}`}
      </DeviceLine>
    </li>
  );
}

function SignOutDialog({ target, onClose }: { target: Target; onClose(): void }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const isAll = target === 'others';
  const name = isAll ? 'all other devices' : nameOf(target);
  const ending = useMutation({
    mutationFn() {
      const body = { push_endpoint: rememberedDevice.read()?.endpoint };
      return isAll
        ? api.client.DELETE('/user/sessions', { body })
        : api.client.DELETE('/user/sessions/{id}', { params: { path: { id: target.id } }, body });
    },
    onSuccess: () => toast.success(`Logged out ${name}.`),
    onError: (error) => toast.failure(error, 'Failed to log out'),
    async onSettled() {
      await invalidate('/user/sessions', '/notifications/devices');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={`Log out ${name}`}
      message={`${isAll ? 'They lose' : 'It loses'} access to your account at once, and push notifications there stop. This device stays logged in.`}
      confirmLabel="Log Out"
      pending={ending.isPending}
      onConfirm={() => ending.mutate()}
      onClose={onClose}
    />
  );
}

export function SessionsPage(): ReactNode {
  const query = api.useQuery('get', '/user/sessions');
  const [target, setTarget] = useState<Target>();

  function list({ sessions }: { sessions: Session[] }): ReactNode {
    const currentFirst = sessions.toSorted((a, b) => Number(b.current) - Number(a.current));
    return (
      <>
        <Stack as="ul">
          {currentFirst.map((session) => (
            <SessionRow key={session.id} session={session} onEnd={() => setTarget(session)} />
          ))}
        </Stack>
        <Cluster>
          <Button
            variant="danger"
            icon={<LogOut />}
            disabledReason={sessions.length > 1 ? undefined : 'You are logged in nowhere else.'}
            onClick={() => setTarget('others')}
          >
            Log Out Other Devices
          </Button>
        </Cluster>
      </>
    );
  }

  return (
    <AccountPage
      title="Sessions"
      subtitle="Lost a phone, or left a club PC logged in? End that here."
    >
      <Card>
        <Section title="Where you are logged in" icon={<MonitorSmartphone />}>
          <Loaded
            query={query}
            compact
            level={3}
            title="Failed to load your sessions."
            height="14rem"
          >
            {list}
          </Loaded>
        </Section>
      </Card>
      {target && <SignOutDialog target={target} onClose={() => setTarget(undefined)} />}
    </AccountPage>
  );
}
