import { Page } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { SeatPicker } from './picker/SeatPicker';
import { WithPlan } from './plan';

export function SeatsPage(): ReactNode {
  const eventId = Number(useParams().id);
  return (
    <Page>
      <WithPlan eventId={eventId}>{(plan) => <SeatPicker key={eventId} {...plan} />}</WithPlan>
    </Page>
  );
}
