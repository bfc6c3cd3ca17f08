import { Emblem } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './AuditRow.module.css';
import { areaOf } from './areas';
import { describeDetails } from './describeDetails';

export function AuditRow({ entry }: { entry: Schemas['AuditRecord'] }): ReactNode {
  const { Icon, tone, label } = areaOf(entry.action);
  const details = describeDetails(entry.details);
  return (
    <div className={styles.row}>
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
        {details.length > 0 && (
          <ul className={styles.details}>
            {details.map((detail) => (
              <li key={detail}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
