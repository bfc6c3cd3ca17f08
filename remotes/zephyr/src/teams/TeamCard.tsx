import { holdsTokens } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { weekdayName } from '@guildhall/rules/zephyr/wording';
import { describeError, useFormDialog, useSignedInUser, useToday } from '@guildhall/sdk';
import { Badge, Button, Card, Cluster, ConfirmDialog, lazyDialog, Name } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { CalendarPlus, Pencil, Repeat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import type { Standing, Team } from '../api/types';
import { useFinishChange } from '../manage/useChanges';
import { PersonChip } from '../people/PersonChip';
import { useZoneAside } from '../training/useClubHours';
import styles from './TeamCard.module.css';

const TeamDialog = lazyDialog(async () => (await import('./TeamDialog')).TeamDialog);
const StandingDialog = lazyDialog(async () => (await import('./StandingDialog')).StandingDialog);

export function TeamCard({ team }: { team: Team }): ReactNode {
  const user = useSignedInUser();
  return (
    <Card as="li" aria-label={team.name} className={styles.card}>
      <h3>
        <Name>{team.name}</Name>
      </h3>
      <ul aria-label="Roster" className={styles.roster}>
        {team.members.map(({ user_id, name, profile_picture }) => (
          <li key={user_id}>
            <PersonChip
              userId={user_id}
              name={name}
              picture={profile_picture}
              isViewer={user_id === user.id}
            />
            {user_id === team.captain_id && <Badge tone="accent">Captain</Badge>}
          </li>
        ))}
      </ul>
      {team.standing.length > 0 && (
        <ul aria-label="Weekly slots" className={styles.slots}>
          {team.standing.map((standing) => (
            <StandingRow key={standing.id} standing={standing} />
          ))}
        </ul>
      )}
      <Actions team={team} />
    </Card>
  );
}

function StandingRow({ standing }: { standing: Standing }): ReactNode {
  const { id, amount, equipment, weekday, hours, until, coming } = standing;
  const user = useSignedInUser();
  const zone = useZoneAside(useToday());
  const when = [`${weekdayName(weekday)}s`, hours && hours + zone].filter(Boolean).join(' ');
  return (
    <li>
      <Repeat size={20} />
      <p>
        <strong>{when}</strong>
        <small>
          {amount} × {equipment} until {formatDay(until, { dateStyle: 'medium' })} ·{' '}
          {counted(coming, 'week')} to go
        </small>
      </p>
      {user.isBoard && (
        <Ending
          label="End"
          title={`End the slot on ${when}?`}
          message={`This frees ${counted(coming, 'coming week')}, and the team is told.`}
          done="The weekly slot has ended."
          end={() => api.client.DELETE('/zephyr/standing/{id}', { params: { path: { id } } })}
        />
      )}
    </li>
  );
}

function Actions({ team }: { team: Team }): ReactNode {
  const user = useSignedInUser();
  const [isEditing, setEditing] = useFormDialog(`zephyr.team.${team.id}`);
  const [isGranting, setGranting] = useFormDialog(`zephyr.standing.${team.id}`);
  const leads = team.captain_id === user.id && holdsTokens(user);
  const canEdit = user.isBoard || leads;
  const isOnIt = team.members.some(({ user_id }) => user_id === user.id);
  const request = { params: { path: { id: team.id } } };
  const name = isolate(team.name);

  return (
    <Cluster gap={2} className={styles.actions}>
      {user.isBoard && (
        <Button size="sm" icon={<CalendarPlus />} onClick={() => setGranting(true)}>
          Grant a Weekly Slot
        </Button>
      )}
      {canEdit && (
        <>
          <Button size="sm" variant="secondary" icon={<Pencil />} onClick={() => setEditing(true)}>
            Edit
          </Button>
          <Ending
            label="Disband"
            title={`Disband ${name}?`}
            message="Its weekly slots end. Other reservations stay with whoever made them."
            done={`${name} was disbanded.`}
            end={() => api.client.DELETE('/zephyr/teams/{id}', request)}
          />
        </>
      )}
      {isOnIt && !leads && (
        <Ending
          label="Leave"
          title={`Leave ${name}?`}
          message="Its reservations will no longer show as yours."
          done={`You have left ${name}.`}
          end={() => api.client.DELETE('/zephyr/teams/{id}/membership', request)}
        />
      )}
      {isEditing && <TeamDialog team={team} onClose={() => setEditing(false)} />}
      {isGranting && <StandingDialog team={team} onClose={() => setGranting(false)} />}
    </Cluster>
  );
}

interface EndingProps {
  label: string;
  title: string;
  message: string;
  done: string;
  end: () => Promise<unknown>;
}

/** A button for something that cannot be undone, which asks first. */
function Ending({ label, title, message, done, end }: EndingProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const finish = useFinishChange(() => setAsking(false));
  const ending = useMutation({ mutationFn: end, onSuccess: () => finish(done) });
  return (
    <>
      <Button size="sm" variant="ghost" onClick={() => setAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        danger
        title={title}
        message={message}
        confirmLabel={label}
        cancelLabel="Go Back"
        pending={ending.isPending}
        error={ending.error && describeError(ending.error)}
        onConfirm={() => ending.mutate()}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
