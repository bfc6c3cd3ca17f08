import { useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { BellRing, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { ToolCard } from '../layout/ToolCard';
import { BrowserChecklist } from './BrowserChecklist';
import { checkBrowser, explainChecks } from './checkBrowser';
import { ServerDiagnosis } from './ServerDiagnosis';

const TEST_NOTIFICATION = {
  title: 'Test Notification',
  message: 'If you can read this, notifications are working.',
  data: { url: '/admin' },
};

export function DiagnosticsCard(): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const hasDiagnosis = useCapability('admin-tools');
  const browser = useQuery({ queryKey: ['browser-push'], queryFn: checkBrowser });

  // It is sent whatever this browser can do, since the admin's other devices get it too.
  const test = api.useMutation('post', '/admin/send-test-notification', {
    async onSuccess() {
      toast.success('Test notification sent to your devices.');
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
