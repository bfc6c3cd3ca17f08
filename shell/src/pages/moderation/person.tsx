import type { Rank } from '@guildhall/rules/common/moderation';
import { Avatar, Badge, Name } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { components } from '../../platform/api/schema.gen';
import styles from './moderation.module.css';

export type Person = components['schemas']['ModeratedPerson'];
export type ProfileText = components['schemas']['ProfileText'];

const RANK_LABELS: Partial<Record<Rank, string>> = {
  moderator: 'Moderator',
  board: 'Board',
  admin: 'Admin',
};

export function filePath({ id }: { id: number }): string {
  return `/moderation/people/${id}`;
}

export function PersonLine({ person, end }: { person: Person; end?: ReactNode }): ReactNode {
  const { username, nickname, name, avatar, rank, suspension } = person;
  return (
    <div className={styles.person}>
      <Avatar src={avatar} name={username} size={44} />
      <div>
        <p className={styles.username}>
          <Name>{username}</Name>{' '}
          {RANK_LABELS[rank] && <Badge tone="info">{RANK_LABELS[rank]}</Badge>}{' '}
          {suspension && <Badge tone="danger">Suspended</Badge>}
        </p>
        <p className={styles.muted}>
          {nickname && <Name>{nickname}</Name>}
          {nickname && name && ' · '}
          {name && <Name>{name}</Name>}
        </p>
      </div>
      {end}
    </div>
  );
}

/** The fields that have something in them. */
export function ProfileTexts({ texts }: { texts: ProfileText[] }): ReactNode {
  const written = texts.filter(({ text }) => text);
  if (written.length === 0) return <p className={styles.muted}>Nothing is filled in.</p>;
  return (
    <dl className={styles.texts}>
      {written.map(({ field, label, text }) => (
        <div key={field}>
          <dt>{label}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
