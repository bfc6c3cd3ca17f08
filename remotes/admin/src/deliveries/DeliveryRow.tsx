import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { Alert, Badge, Cluster, Emblem, lookOf, ProgressBar, Stack } from '@guildhall/ui';
import { BellOff, Check, Clock, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './DeliveryRow.module.css';

type Delivery = Schemas['Delivery'];

function describeRoute(delivery: Delivery): string {
  const someUsers = delivery.only_to ?? counted(delivery.addressed, 'user');
  const whom = delivery.to_everyone ? 'all users' : someUsers;
  if (delivery.is_automatic) return `automatic, to ${whom}`;
  return `from ${delivery.sent_by ?? 'a deleted account'} to ${whom}`;
}

export function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const titleId = useId();
  const { Icon, tone } = lookOf(delivery.look);
  return (
    <article aria-labelledby={titleId} className={styles.row}>
      <div className={styles.notification}>
        <Emblem tone={tone}>
          <Icon />
        </Emblem>
        <div>
          <h3 id={titleId}>{delivery.title}</h3>
          <p className={styles.message}>{delivery.message}</p>
          <p className={styles.meta}>
            <ClubTime withoutDate at={delivery.created_at} /> ·{' '}
            {delivery.topic_name ?? delivery.topic} · {describeRoute(delivery)}
          </p>
        </div>
      </div>
      <Reach delivery={delivery} />
      {delivery.problems.map(({ reason, devices, will_retry: willRetry }) => (
        <Alert
          key={`${reason} ${willRetry}`}
          tone="warning"
          className={styles.problem}
          title={`${counted(devices, 'device')} ${willRetry ? 'will be tried again' : 'not reached'}`}
        >
          {reason}
        </Alert>
      ))}
    </article>
  );
}

/** How far a notification got: the bar counts people, and the badges name what else happened. */
function Reach({ delivery }: { delivery: Delivery }): ReactNode {
  const { addressed, inboxes, read, pushes } = delivery;
  const skipped = addressed - inboxes;
  return (
    <Stack gap={2}>
      <ProgressBar
        label="Read"
        tone="accent"
        value={read}
        max={inboxes}
        valueText={`${formatNumber(read)} of ${formatNumber(inboxes)}`}
      />
      <Cluster gap={1}>
        {pushes.sent > 0 && (
          <Badge tone="success" icon={<Check />}>
            {counted(pushes.sent, 'push', 'pushes')} sent
          </Badge>
        )}
        {pushes.pending > 0 && (
          <Badge tone="warning" icon={<Clock />}>
            {formatNumber(pushes.pending)} waiting
          </Badge>
        )}
        {pushes.failed > 0 && (
          <Badge tone="danger" icon={<X />}>
            {formatNumber(pushes.failed)} failed
          </Badge>
        )}
        {pushes.sent + pushes.pending + pushes.failed === 0 && <Badge>No pushes</Badge>}
        {skipped > 0 && <Badge icon={<BellOff />}>{formatNumber(skipped)} skipped</Badge>}
      </Cluster>
    </Stack>
  );
}
