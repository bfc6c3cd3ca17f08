import { describeError } from '@guildhall/sdk';
import { Alert, Button, Loaded } from '@guildhall/ui';
import { BellRing } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { PreferenceList } from '../../pages/notifications/PreferenceList';
import { useEnablePush } from '../../pages/notifications/push';
import { api } from '../../platform/api/api';
import { PromptCard } from './PromptCard';

const CLOSE_AFTER_MS = 1500;

function Topics(): ReactNode {
  const preferences = api.useQuery('get', '/notifications/preferences');
  const [hasFailed, setHasFailed] = useState(false);
  return (
    <Loaded
      query={preferences}
      compact
      level={3}
      title="Failed to load notification preferences"
      height="19rem"
    >
      {(data) => (
        <>
          <PreferenceList
            preferences={data.preferences}
            onSaved={() => setHasFailed(false)}
            onFailed={() => setHasFailed(true)}
          />
          {hasFailed && <Alert tone="danger">Failed to update preference</Alert>}
        </>
      )}
    </Loaded>
  );
}

interface NotificationPromptProps {
  onDismiss(): void;
  onDone(): void;
}

export function NotificationPrompt({ onDismiss, onDone }: NotificationPromptProps): ReactNode {
  const { mutate: enable, isPending, isSuccess, error } = useEnablePush();
  const [isExpanded, setIsExpanded] = useState(false);

  useEffect(() => {
    if (!isSuccess) return undefined;
    const timer = setTimeout(onDone, CLOSE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isSuccess, onDone]);

  return (
    <PromptCard
      icon={<BellRing />}
      title="Turn on notifications"
      text="Get the club's reminders and news on this device."
      action={
        <Button size="sm" pending={isPending} aria-disabled={isSuccess} onClick={() => enable()}>
          Enable
        </Button>
      }
      onDismiss={onDismiss}
    >
      <details onToggle={(event) => setIsExpanded(event.currentTarget.open)}>
        <summary>Choose topics</summary>
        {isExpanded && <Topics />}
      </details>
      {isSuccess && <Alert tone="success">Notifications enabled successfully!</Alert>}
      {error && (
        <Alert tone="danger">{describeError(error, 'Failed to enable notifications')}</Alert>
      )}
    </PromptCard>
  );
}
