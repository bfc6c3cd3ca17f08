import { formatInstant } from '@guildhall/rules/common/clubTime';
import { useClub } from '@guildhall/sdk';
import { Card, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { EventMessage } from '../api/types';
import { LinkedText } from './EventDescription';
import styles from './OrganiserMessages.module.css';

export function OrganiserMessages({ messages }: { messages: EventMessage[] }): ReactNode {
  const { timeZone } = useClub();
  return (
    <Stack as="ul" gap={3}>
      {messages.map(({ id, text, sentAt }) => (
        <Card as="li" key={id} padding="sm">
          <time dateTime={sentAt} className={styles.sent}>
            {formatInstant(sentAt, timeZone)}
          </time>
          <LinkedText text={text} />
        </Card>
      ))}
    </Stack>
  );
}
