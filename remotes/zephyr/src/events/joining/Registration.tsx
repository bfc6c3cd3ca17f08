import type { Roles } from '@guildhall/rules/common/access';
import { EVENT_XP, isFull, isOpenTo } from '@guildhall/rules/zephyr/events';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { useHasApp, useUser } from '@guildhall/sdk';
import { Card, Cluster, ProgressBar, type Tone } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { ConfirmPrompt } from '../moderation/tasks';
import { OwnAnswers, TicketButton } from './GuestTools';
import { JoinControl } from './JoinControl';
import styles from './Registration.module.css';

interface Standing {
  title: string;
  detail: string;
  tone?: Tone;
}

/** Where the viewer stands with an event, and what they can do about it. */
export function Registration({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const user = useUser();
  const paysXp = useHasApp('pokebot');
  const isOver = hasPassed(event, moment);
  const { title, detail, tone } = isOver
    ? afterwards(event, paysXp)
    : beforehand(event, user, paysXp);

  return (
    <Card tone={tone} className={styles.ticket}>
      <div>
        <h2>{title}</h2>
        <p className={styles.detail}>{detail}</p>
      </div>
      {!isOver && event.capacity && (
        <ProgressBar
          label="Places taken"
          value={event.attendeesCount}
          max={event.capacity}
          valueText={`${event.attendeesCount} of ${event.capacity}`}
          tone={tone ?? 'accent'}
        />
      )}
      {!isOver && (
        <Cluster>
          <TicketButton event={event} />
          <JoinControl event={event} moment={moment} large />
        </Cluster>
      )}
      <OwnAnswers event={event} moment={moment} />
      <ConfirmPrompt event={event} moment={moment} />
    </Card>
  );
}

function beforehand(event: ClubEvent, viewer: Roles | null, paysXp: boolean): Standing {
  const promotion = 'When a place frees up, the first in line gets it and is told.';
  if (event.checkedIn) return { title: "You're checked in!", detail: 'Have fun.', tone: 'success' };
  if (event.joined) {
    return {
      title: "You're in!",
      detail: "Can't make it? Leave to free your place.",
      tone: 'success',
    };
  }
  if (event.waitlistPosition) {
    const title = `You're number ${event.waitlistPosition} in line`;
    return { title, detail: promotion, tone: 'warning' };
  }
  if (!isOpenTo(event, viewer)) {
    return {
      title: 'For members',
      detail: "A member's role in the club's Discord server gets you in.",
    };
  }
  if (isFull(event)) return { title: 'This event is full', detail: promotion };
  const detail = paysXp
    ? `Coming along earns your pokebot ${EVENT_XP} XP.`
    : 'Join to get on the list.';
  return { title: 'Count me in', detail };
}

function afterwards(event: ClubEvent, paysXp: boolean): Standing {
  if (!paysXp) return { title: 'This event has ended', detail: 'Sign-ups have closed.' };
  const detail = event.confirmed
    ? 'Everyone who came with a pokebot has received their XP.'
    : 'Those who came with a pokebot get their XP once it is confirmed.';
  return { title: 'This event has ended', detail };
}
