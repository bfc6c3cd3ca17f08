import { Emblem, lookOf, Name } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './AuditRow.module.css';

function describeValue(value: unknown): string {
  if (value === null || value === '') return 'none';
  if (Array.isArray(value)) return value.map(describeValue).join(', ') || 'none';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** `{ newTotal: 225 }` reads as "new total: 225". */
function describeDetails(details: Record<string, unknown>): string[] {
  return Object.entries(details).map(([key, value]) => {
    const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return `${words}: ${describeValue(value)}`;
  });
}

interface AuditRowProps {
  entry: Schemas['AuditRecord'];
  areas?: Schemas['AuditArea'][];
}

export function AuditRow({ entry, areas = [] }: AuditRowProps): ReactNode {
  // An entry outlives the app that made it.
  const area = areas.find(({ key }) => entry.action.startsWith(`${key}.`));
  const label = area?.label ?? entry.action;
  const { Icon, tone } = lookOf(area?.look ?? { icon: 'scroll-text', tone: 'neutral' });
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
          <b>{entry.actor ? <Name>{entry.actor}</Name> : 'a deleted account'}</b>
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
