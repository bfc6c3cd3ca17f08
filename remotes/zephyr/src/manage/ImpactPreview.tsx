import { formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { describeError } from '@guildhall/sdk';
import { Alert, Button, Name, type Retryable, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { AffectedReservations } from '../api/types';
import { useRules } from '../training/rules';
import { useClubHours } from '../training/useClubHours';
import styles from './ImpactPreview.module.css';

interface ImpactPreviewProps {
  query: Retryable & { data: AffectedReservations | undefined };
}

/** The reservations that a change would cancel, shown before it is made. */
export function ImpactPreview({ query }: ImpactPreviewProps): ReactNode {
  const hoursOn = useClubHours();
  const usesTokens = useRules().tokens.enabled;
  if (query.error && !query.data) {
    const retry = (
      <Button size="sm" variant="secondary" pending={query.isFetching} onClick={query.refetch}>
        Retry
      </Button>
    );
    return (
      <Alert tone="danger" action={retry}>
        {describeError(query.error, 'Could not check the reservations')}
      </Alert>
    );
  }
  if (!query.data) return <Alert tone="info">Checking the reservations…</Alert>;

  const { reservations } = query.data;
  if (reservations.length === 0) return <Alert tone="success">No reservations are affected.</Alert>;
  return (
    <Stack gap={2}>
      <Alert tone="warning" title={`This cancels ${counted(reservations.length, 'reservation')}`}>
        Their holders are told{usesTokens && ', and tokens are refunded up to the cap'}.
      </Alert>
      <ul aria-label="Affected reservations" className={styles.list}>
        {reservations.map(({ id, date, name, equipment, amount, tokens_paid, from, to }) => (
          <li key={id} className={styles.reservation}>
            <strong>
              <Name>{name}</Name>
            </strong>
            <time dateTime={date}>
              {formatDay(date, { weekday: 'short', day: 'numeric', month: 'short' })}
            </time>
            <small>
              {[`${amount} × ${equipment}`, hoursOn(date, { from, to })].filter(Boolean).join(', ')}
              {usesTokens && tokens_paid > 0 && `, paid ${counted(tokens_paid, 'token')}`}
            </small>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
