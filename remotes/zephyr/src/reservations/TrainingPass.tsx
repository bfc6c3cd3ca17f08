import { holdsTokens, type Roles, refuseAccess } from '@guildhall/rules/common/access';
import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { PERSONAL_DAYS_AHEAD } from '@guildhall/rules/zephyr/booking';
import { nextGrantDay, TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { useSignedInUser } from '@guildhall/sdk';
import { Alert, Avatar, Badge, Card, Name, ProgressBar, Stack } from '@guildhall/ui';
import { type ReactNode, useId } from 'react';
import { SubscribeButton } from '../feeds/SubscribeButton';
import { LedgerButton } from '../tokens/LedgerButton';
import { GuideButton } from './GuideButton';
import styles from './TrainingPass.module.css';

const MENU_ITEM = { variant: 'ghost', className: styles.item } as const;

/** The user's role, and what it lets them book. */
export function TrainingPass({ today }: { today: Day }): ReactNode {
  const titleId = useId();
  const user = useSignedInUser();
  const name = user.nickname ?? user.username;
  const refusal = refuseAccess('member', user);

  function allowance(): ReactNode {
    if (refusal) return <Alert tone="warning">{refusal.message}</Alert>;
    if (holdsTokens(user)) return <Tokens balance={user.equipmentTokens} today={today} />;
    return <p>One free seat a day, up to {PERSONAL_DAYS_AHEAD} days ahead. No tokens needed.</p>;
  }

  return (
    <Card as="section" aria-labelledby={titleId} padding="none">
      <div className={styles.holder}>
        <Avatar src={user.profilePicture} name={name} size={52} pixelated />
        <div>
          <h2 id={titleId}>Your pass</h2>
          <p>
            <Name>{name}</Name>
          </p>
        </div>
        {!refusal && (
          <Badge tone="accent" solid>
            {roleOf(user)}
          </Badge>
        )}
      </div>
      <div className={styles.allowance}>{allowance()}</div>
      <div className={styles.stub}>
        <GuideButton {...MENU_ITEM} />
        {holdsTokens(user) && <LedgerButton {...MENU_ITEM} />}
        <SubscribeButton {...MENU_ITEM}>Add to My Calendar</SubscribeButton>
      </div>
    </Card>
  );
}

function Tokens({ balance, today }: { balance: number; today: Day }): ReactNode {
  return (
    <Stack gap={2}>
      <ProgressBar
        segmented
        label="Equipment tokens"
        value={balance}
        max={TOKEN_CAP}
        valueText={`${balance} / ${TOKEN_CAP}`}
      />
      <small>
        Next token refresh:{' '}
        <strong>{formatDay(nextGrantDay(today), { day: 'numeric', month: 'long' })}</strong>
      </small>
    </Stack>
  );
}

function roleOf(roles: Roles): string {
  if (roles.isBoard) return 'Board';
  return roles.isCaptain ? 'Captain' : 'Member';
}
