import { formatDay } from '@guildhall/rules/common/calendar';
import { useCapability, useLive } from '@guildhall/sdk';
import { Loaded, Page, PlaceholderPage, Select } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { api } from '../api/api';
import { SeatPicker } from './picker/SeatPicker';
import { WithPlan } from './plan';

/** Opens on the next event that this person goes to, or else on the next with a plan. */
export function SeatPlannerPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const enabled = useCapability('seat-plans');
  const query = api.useQuery('get', '/zephyr/seat-plans', {}, { enabled });
  useLive('zephyr.seats', ['/zephyr/seat-plans']);
  useLive('zephyr.events', ['/zephyr/seat-plans']);

  const plans = query.data?.plans ?? [];
  const shown =
    plans.find((plan) => String(plan.event_id) === search.get('event')) ??
    plans.find((plan) => plan.joined) ??
    plans[0];
  if (!enabled || (query.data && !shown)) return <PlaceholderPage as={Link} to="/" />;

  return (
    <Page>
      {plans.length > 1 && (
        <Select
          label="Event"
          value={shown?.event_id}
          onChange={({ target }) => setSearch({ event: target.value }, { replace: true })}
        >
          {plans.map(({ event_id, title, date }) => (
            <option key={event_id} value={event_id}>
              {title}, {formatDay(date)}
            </option>
          ))}
        </Select>
      )}
      <Loaded query={{ ...query, data: shown }} level={1} height={['7rem', '60dvh']}>
        {({ event_id }) => (
          <WithPlan key={event_id} eventId={event_id}>
            {(plan) => <SeatPicker {...plan} />}
          </WithPlan>
        )}
      </Loaded>
    </Page>
  );
}
