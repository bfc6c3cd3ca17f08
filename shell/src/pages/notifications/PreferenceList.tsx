import { lookOf, Switch } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import styles from './PreferenceList.module.css';

type Preference = components['schemas']['NotificationPreference'];

interface Outcomes {
  onSaved?(): void;
  onFailed(): void;
}

function TopicName({ preference }: { preference: Preference }): ReactNode {
  const { Icon, tone } = lookOf(preference.look);
  return (
    <span className={styles.name} data-tone={tone}>
      <Icon size={18} />
      {preference.notification_type_name}
    </span>
  );
}

/** Shows a press at once, and goes back to what the server has if the call fails. */
function PreferenceSwitch(props: Outcomes & { preference: Preference }): ReactNode {
  const { preference, onSaved, onFailed } = props;
  const id = preference.notification_type_id;
  const queryClient = useQueryClient();
  const [wanted, setWanted] = useState<boolean | null>(null);

  const saving = api.useMutation('patch', '/notifications/preferences/{id}', {
    // Quick presses reach the server in the order they were made.
    scope: { id: `preference-${id}` },
    onSuccess(_answer, { body: { enabled } }) {
      const { queryKey } = api.queryOptions('get', '/notifications/preferences');
      queryClient.setQueryData<{ preferences: Preference[] }>(queryKey, (saved) => ({
        preferences: (saved?.preferences ?? []).map((each) =>
          each.notification_type_id === id ? { ...each, enabled } : each,
        ),
      }));
      onSaved?.();
    },
    onError: onFailed,
  });

  function change(enabled: boolean): void {
    setWanted(enabled);
    const request = { params: { path: { id } }, body: { enabled } };
    saving.mutate(request, { onSettled: () => setWanted(null) });
  }

  return (
    <Switch
      label={<TopicName preference={preference} />}
      description={preference.description}
      checked={wanted ?? preference.enabled}
      onChange={(event) => change(event.target.checked)}
    />
  );
}

export function PreferenceList(props: Outcomes & { preferences: Preference[] }): ReactNode {
  const { preferences, ...outcomes } = props;
  if (preferences.length === 0) return <p>No preferences available</p>;
  return (
    <div className={styles.list}>
      {preferences.map((preference) => (
        <PreferenceSwitch key={preference.id} preference={preference} {...outcomes} />
      ))}
    </div>
  );
}
