import { useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, Button, Loaded } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { BellRing, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { RECHECK_PENDING_MS } from '../deliveries/useDeliveries';
import { Figures } from '../layout/Figures';
import { ToolCard } from '../layout/ToolCard';
import { BrowserChecklist } from './BrowserChecklist';
import { checkBrowser, explainChecks } from './checkBrowser';

const TEST_NOTIFICATION = {
  title: 'Test Notification',
  message: 'If you can read this, notifications are working.',
  data: { url: '/admin' },
};

export function DiagnosticsCard(): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const hasDiagnosis = useCapability('admin-tools');
  const server = api.useQuery('get', '/admin/push', undefined, { enabled: false });
  const browser = useQuery({ queryKey: ['browser-push'], queryFn: checkBrowser });

  // It is sent whatever this browser can do, since the admin's other devices get it too.
  const test = api.useMutation('post', '/admin/send-test-notification', {
    async onSuccess() {
      const hasNoDevice = hasDiagnosis && (await server.refetch()).data?.own_devices === 0;
      toast.success(
        hasNoDevice
          ? 'Test notification sent to your inbox. None of your devices gets pushes.'
          : 'Test notification sent to your devices.',
      );
      const { data: checks } = await browser.refetch({ cancelRefetch: false });
      const problem = checks && explainChecks(checks);
      if (problem) toast.warning(problem);
    },
    onError: (error) => toast.failure(error, 'Failed to send test notification'),
    onSettled: () => invalidate('/admin/push', '/admin/deliveries'),
  });

  return (
    <ToolCard
      title="Notification Diagnostics"
      icon={<Stethoscope />}
      tone="success"
      action={
        <Button
          variant="secondary"
          fullWidth
          icon={<BellRing />}
          pending={test.isPending}
          onClick={() => test.mutate({ body: TEST_NOTIFICATION })}
        >
          Send Test Notification
        </Button>
      }
    >
      <BrowserChecklist checks={browser.data} />
      {hasDiagnosis && <ServerDiagnosis />}
    </ToolCard>
  );
}

function ServerDiagnosis(): ReactNode {
  const query = api.useQuery('get', '/admin/push', undefined, {
    refetchInterval: ({ state }) => (state.data?.pushes.pending ? RECHECK_PENDING_MS : false),
  });
  return (
    <Loaded query={query} compact level={3} title="Failed to check the server" height={96}>
      {(data) => (
        <>
          <Figures
            of={{
              'Your devices': data.own_devices,
              'All devices': data.devices,
              Subscribers: data.users_with_devices,
              'Sent, 24 h': data.pushes.sent,
              'Failed, 24 h': data.pushes.failed,
              Waiting: data.pushes.pending,
            }}
          />
          {data.contact === null && data.devices > 0 && (
            <Alert tone="warning">
              Apple may refuse pushes until the server has an https <code>PUBLIC_URL</code> or a{' '}
              <code>PUSH_CONTACT</code>.
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}
