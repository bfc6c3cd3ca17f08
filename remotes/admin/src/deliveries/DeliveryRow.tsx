import { counted } from '@guildhall/rules/common/counted';
import { Alert, Emblem, lookOf } from '@guildhall/ui';
import { type ReactNode, useId } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './DeliveryRow.module.css';
import { Reach } from './Reach';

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
