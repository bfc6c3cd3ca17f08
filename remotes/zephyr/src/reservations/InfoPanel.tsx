import { holdsTokens, type Roles, refuseAccess } from '@guildhall/rules/access';
import { PERSONAL_DAYS_AHEAD } from '@guildhall/rules/booking';
import { type Day, formatDay } from '@guildhall/rules/calendar';
import { nextGrantDay, TOKEN_CAP } from '@guildhall/rules/tokens';
import { useSignedInUser } from '@guildhall/sdk';
import { Alert, Badge, Button, Card, ProgressBar, Section, Stack } from '@guildhall/ui';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SubscribeButton } from '../feeds/SubscribeButton';
import { LazyDialog } from '../loading/LazyDialog';
import { LedgerButton } from '../tokens/LedgerButton';

export function InfoPanel({ today }: { today: Day }): ReactNode {
  const user = useSignedInUser();
  const [showsGuide, setShowsGuide] = useState(false);
  const closeGuide = () => setShowsGuide(false);
  const refusal = refuseAccess('member', user);
  const role = !refusal && (
    <Badge tone="accent" solid>
      {roleOf(user)}
    </Badge>
  );

  return (
    <Card>
      <Section title="Your pass" actions={role}>
        {refusal && <Alert tone="warning">{refusal.message}</Alert>}
        {holdsTokens(user) && <Tokens balance={user.equipmentTokens} today={today} />}
        {!refusal && !holdsTokens(user) && (
          <p>One free seat a day, up to {PERSONAL_DAYS_AHEAD} days ahead. No tokens needed.</p>
        )}
        <Stack gap={3}>
          <Button variant="secondary" icon={<BookOpen />} onClick={() => setShowsGuide(true)}>
            Reservation Guide
          </Button>
          {holdsTokens(user) && <LedgerButton />}
          <SubscribeButton>Add to My Calendar</SubscribeButton>
        </Stack>
      </Section>
      {showsGuide && (
        <LazyDialog name="Guide" load={() => import('./GuideDialog')} onClose={closeGuide}>
          {({ GuideDialog }) => <GuideDialog roles={user} onClose={closeGuide} />}
        </LazyDialog>
      )}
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
