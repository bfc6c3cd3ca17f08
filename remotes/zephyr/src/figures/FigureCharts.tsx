import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { turnout } from '@guildhall/rules/zephyr/figures';
import { Alert, Grid, StatTile } from '@guildhall/ui';
import { PartyPopper, UserCheck, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Figures } from '../api/types';
import { MonthlyChart } from './MonthlyChart';

export function FigureCharts({ total, months }: Figures): ReactNode {
  const percent = turnout(total.came, total.sign_ups);
  return (
    <>
      <Grid min="9.5rem" gap={3}>
        <StatTile icon={<PartyPopper />} label="Events held" value={formatNumber(total.events)} />
        <StatTile
          icon={<UserCheck />}
          tone="success"
          label="Turnout"
          value={percent === null ? '–' : `${percent}%`}
        />
        <StatTile
          icon={<Users />}
          tone="accent"
          label="Active members"
          value={formatNumber(total.active_members)}
        />
        <StatTile
          icon={<UserPlus />}
          tone="info"
          label="New members"
          value={formatNumber(total.new_members)}
        />
      </Grid>
      {total.unconfirmed > 0 && (
        <Alert tone="warning">
          Turnout leaves out {counted(total.unconfirmed, 'event')} that nobody has confirmed yet.
        </Alert>
      )}
      <MonthlyChart
        title="Events held"
        description="Published events that have ended, in the month that they began."
        months={months}
        series={[{ key: 'events', label: 'Events' }]}
      />
      <MonthlyChart
        title="Turnout against sign-ups"
        description={`${formatNumber(total.came)} came, of ${counted(total.sign_ups, 'sign-up')} with a place.`}
        months={months}
        series={[
          { key: 'sign_ups', label: 'Sign-ups' },
          { key: 'came', label: 'Came' },
        ]}
      />
      <MonthlyChart
        title="Members"
        description="Active: at an event or a training. New: in the Discord server, and first logged in then."
        months={months}
        series={[
          { key: 'active_members', label: 'Active' },
          { key: 'new_members', label: 'New' },
        ]}
      />
    </>
  );
}
