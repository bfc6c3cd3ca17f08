import { counted } from '@guildhall/rules/counted';
import { TOPICS } from '@guildhall/rules/notifications';
import { Alert, Badge, Card, Cluster, Emblem } from '@guildhall/ui';
import { Bell, Bot, Megaphone } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../format/ClubTime';
import { Figures } from '../layout/Figures';
import styles from './DeliveryCard.module.css';

type Delivery = Schemas['Delivery'];

function describeRoute(delivery: Delivery): string {
  const someUsers = delivery.only_to ?? counted(delivery.addressed, 'user');
  const whom = delivery.to_everyone ? 'all users' : someUsers;
  if (delivery.is_automatic) return `Automatic, to ${whom}`;
  return `From ${delivery.sent_by ?? 'a deleted account'} to ${whom}`;
}

function SenderEmblem({ delivery }: { delivery: Delivery }): ReactNode {
  if (delivery.is_automatic) {
    return (
      <Emblem tone="accent">
        <Bot />
      </Emblem>
    );
  }
  return <Emblem tone="primary">{delivery.to_everyone ? <Megaphone /> : <Bell />}</Emblem>;
}

export function DeliveryCard({ delivery }: { delivery: Delivery }): ReactNode {
  const titleId = useId();
  const { pushes } = delivery;
  return (
    <Card as="article" aria-labelledby={titleId} className={styles.card}>
      <div className={styles.notification}>
        <SenderEmblem delivery={delivery} />
        <div className={styles.text}>
          <h2 id={titleId}>{delivery.title}</h2>
          <p className={styles.message}>{delivery.message}</p>
          <Cluster as="p" className={styles.meta}>
            <Badge tone="info">{TOPICS.find(({ key }) => key === delivery.topic)?.name}</Badge>
            <span>{describeRoute(delivery)}</span>
            <ClubTime at={delivery.created_at} />
          </Cluster>
        </div>
      </div>
      <Figures
        of={{
          'Meant for': delivery.addressed,
          'In inboxes': delivery.inboxes,
          Read: delivery.read,
          'Pushes sent': pushes.sent,
          Waiting: pushes.pending,
          Failed: pushes.failed,
        }}
      />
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
    </Card>
  );
}
