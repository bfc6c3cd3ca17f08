import { type Day, dayAt, formatDay } from '@guildhall/rules/calendar';
import { useClub } from '@guildhall/sdk';
import { Card, Emblem, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../format/ClubTime';
import styles from './AuditDays.module.css';
import { areaOf } from './areas';
import { describeDetails } from './describeDetails';

type Entry = Schemas['AuditRecord'];

/** The entries, under the club days on which they happened. */
export function AuditDays({ entries }: { entries: Entry[] }): ReactNode {
  const { timeZone } = useClub();
  const days = new Map<Day, Entry[]>();
  for (const entry of entries) {
    const day = dayAt(new Date(entry.at), timeZone);
    days.set(day, [...(days.get(day) ?? []), entry]);
  }

  return [...days].map(([day, ofDay]) => (
    <Stack key={day} gap={2}>
      <h2 className={styles.day}>{formatDay(day, { dateStyle: 'full' })}</h2>
      <Card as="ol" padding="none">
        {ofDay.map((entry) => (
          <AuditRow key={entry.id} entry={entry} />
        ))}
      </Card>
    </Stack>
  ));
}

function AuditRow({ entry }: { entry: Entry }): ReactNode {
  const { Icon, tone, label } = areaOf(entry.action);
  const details = describeDetails(entry.details);
  return (
    <li className={styles.row}>
      <Emblem tone={tone}>
        <Icon />
      </Emblem>
      <div className={styles.text}>
        <p className={styles.summary}>{entry.summary}</p>
        <p>
          <ClubTime withoutDate at={entry.at} /> · {label} · by{' '}
          <b>{entry.actor ?? 'a deleted account'}</b>
          {entry.subject && (
            <>
              , for <b>{entry.subject}</b>
            </>
          )}
        </p>
        {details.length > 0 && <p>{details.join(' · ')}</p>}
      </div>
    </li>
  );
}
