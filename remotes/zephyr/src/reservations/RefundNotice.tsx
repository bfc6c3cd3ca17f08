import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { refundFor } from '@guildhall/rules/zephyr/cancellation';
import { TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { useSignedInUser } from '@guildhall/sdk';
import { Alert } from '@guildhall/ui';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reservation } from '../api/types';

interface RefundNoticeProps {
  reservation: Reservation;
  today: Day;
}

/** What its holder gets back for cancelling before the day. */
export function RefundNotice({ reservation, today }: RefundNoticeProps): ReactNode {
  const user = useSignedInUser();
  const { date, tokens_paid: tokensPaid, equipment_reservation: held } = reservation;

  // The core API does not say what was paid. Only a team's reservation can have cost anything.
  if (tokensPaid === undefined) {
    if (!holdsTokens(user) || held.amount === 1) return null;
    return (
      <Alert tone="info" icon={<Coins size={20} />}>
        The tokens you paid come back, up to the cap of {TOKEN_CAP}.
      </Alert>
    );
  }

  const tokens = user.equipmentTokens;
  const { refunded, lostToCap } = refundFor({ today, date, tokensPaid, tokens, byBoard: false });
  if (lostToCap > 0) {
    return (
      <Alert tone="warning">
        You get {refunded} of {counted(tokensPaid, 'token')} back, because nobody can hold more than{' '}
        {TOKEN_CAP}.
      </Alert>
    );
  }
  if (refunded === 0) return null;
  return (
    <Alert tone="success" icon={<Coins size={20} />}>
      You get {counted(refunded, 'token')} back.
    </Alert>
  );
}
