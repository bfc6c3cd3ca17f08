import { holdsTokens, type Roles, refuseAccess } from '@guildhall/rules/common/access';
import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import type { ClubRules } from '@guildhall/rules/zephyr/clubRules';
import { nextGrantDay } from '@guildhall/rules/zephyr/tokens';
import { useCapability, useSignedInUser } from '@guildhall/sdk';
import {
  Alert,
  Avatar,
  Badge,
  Button,
  ButtonLink,
  Card,
  lazyDialog,
  Name,
  ProgressBar,
  Stack,
} from '@guildhall/ui';
import { BookOpen, History, Users } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Link } from 'react-router';
import { SubscribeButton } from '../feeds/SubscribeButton';
import { useRules } from '../training/rules';
import { MOST_SEGMENTS } from '../training/StockMeter';
import styles from './TrainingPass.module.css';

const GuideDialog = lazyDialog(async () => (await import('./GuideDialog')).GuideDialog);
const OwnLedgerDialog = lazyDialog(
  async () => (await import('../tokens/OwnLedgerDialog')).OwnLedgerDialog,
);

const MENU_ITEM = { variant: 'ghost', className: styles.item } as const;

/** The user's role, and what it lets them book. */
export function TrainingPass({ today }: { today: Day }): ReactNode {
  const titleId = useId();
  const user = useSignedInUser();
  const name = user.nickname ?? user.username;
  const refusal = refuseAccess('member', user);
  const rules = useRules();
  const hasTokens = rules.tokens.enabled && holdsTokens(user);
  const hasLedger = useCapability('token-ledger') && hasTokens;
  const hasTeams = useCapability('teams') && !refusal;
  const [dialog, setDialog] = useState<'guide' | 'ledger' | null>(null);
  const close = () => setDialog(null);

  function allowance(): ReactNode {
    if (refusal) return <Alert tone="warning">{refusal.message}</Alert>;
    if (hasTokens) return <Tokens balance={user.equipmentTokens} today={today} />;
    return <p>{describeAllowance(rules)}</p>;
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
        <Button icon={<BookOpen />} {...MENU_ITEM} onClick={() => setDialog('guide')}>
          Reservation Guide
        </Button>
        {hasLedger && (
          <Button icon={<History />} {...MENU_ITEM} onClick={() => setDialog('ledger')}>
            Token History
          </Button>
        )}
        {hasTeams && (
          <ButtonLink as={Link} to="/zephyr/teams" icon={<Users />} {...MENU_ITEM}>
            Teams
          </ButtonLink>
        )}
        <SubscribeButton {...MENU_ITEM}>Add to My Calendar</SubscribeButton>
      </div>
      {dialog === 'guide' && <GuideDialog roles={user} onClose={close} />}
      {dialog === 'ledger' && <OwnLedgerDialog onClose={close} />}
    </Card>
  );
}

function describeAllowance({ personal, tokens }: ClubRules): string {
  const { per_day, per_week, days_ahead } = personal;
  const places = per_day === 1 ? 'One free place' : `${per_day} free places`;
  const weekly = per_week === null ? '' : ` and ${per_week} a week`;
  const reach =
    days_ahead === 0 ? 'reserved on the day' : `up to ${counted(days_ahead, 'day')} ahead`;
  return `${places} a day${weekly}, ${reach}.${tokens.enabled ? ' No tokens needed.' : ''}`;
}

function Tokens({ balance, today }: { balance: number; today: Day }): ReactNode {
  const { tokens } = useRules();
  return (
    <Stack gap={2}>
      <ProgressBar
        segmented={tokens.cap <= MOST_SEGMENTS}
        label="Equipment tokens"
        value={balance}
        max={Math.max(tokens.cap, balance)}
        valueText={`${balance} / ${tokens.cap}`}
      />
      {tokens.grant > 0 && (
        <small>
          Next token refresh:{' '}
          <strong>
            {formatDay(nextGrantDay(tokens, today), { day: 'numeric', month: 'long' })}
          </strong>
        </small>
      )}
    </Stack>
  );
}

function roleOf(roles: Roles): string {
  if (roles.isBoard) return 'Board';
  return roles.isCaptain ? 'Captain' : 'Member';
}
