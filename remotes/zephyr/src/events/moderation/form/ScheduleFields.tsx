import { addDays, daysBetween, isDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { EVENT_LIMITS, weeklyDates } from '@guildhall/rules/zephyr/events';
import { hasPassed, isSeveralDays } from '@guildhall/rules/zephyr/span';
import { useCapability } from '@guildhall/sdk';
import { Alert, Grid } from '@guildhall/ui';
import { CheckboxInput, type Form, NumberInput, TextInput } from '@guildhall/ui/form';
import { type ReactNode, useRef } from 'react';
import type { ClubEvent } from '../../../api/types';
import { useMoment } from '../../timing';
import { useEvent } from '../../useEvents';
import { checkValues, type EventValues } from './eventValues';

interface FieldsProps {
  form: Form<EventValues>;
}

const TOP_ALIGNED = { alignItems: 'start' };

/** When and where, and for how many. */
export function ScheduleFields({ form, event }: FieldsProps & { event?: ClubEvent }): ReactNode {
  const withPlanning = useCapability('event-planning');
  return (
    <>
      <DayFields form={form} />
      <PastWarning values={form.values} event={event} />
      {withPlanning && <PlanningFields form={form} />}
      <TextInput
        form={form}
        name="location"
        label="Location"
        required
        limit={EVENT_LIMITS.location}
      />
    </>
  );
}

/** The last day moves with the first, as in a calendar app. */
function DayFields({ form }: FieldsProps): ReactNode {
  const withOrganising = useCapability('event-organising');
  const { date, endDate } = form.values;
  // A date that is being typed passes through other years, so the length is taken beforehand.
  const length = useRef(0);

  function measure(): void {
    length.current = endDate && isDay(endDate) && isDay(date) ? daysBetween(date, endDate) : 0;
  }

  function follow(first: string): void {
    if (length.current > 0 && isDay(first))
      form.setValue('endDate', addDays(first, length.current));
  }

  return (
    <Grid min="9rem" style={TOP_ALIGNED}>
      <TextInput
        form={form}
        name="date"
        label="Date"
        type="date"
        required
        onFocus={measure}
        onInput={({ currentTarget }) => follow(currentTarget.value)}
      />
      {withOrganising && (
        <TextInput
          form={form}
          name="endDate"
          label="Last day"
          type="date"
          nullable
          min={date}
          hint="If it lasts several days"
        />
      )}
    </Grid>
  );
}

function endHint(values: EventValues): string {
  const { startTime, endTime } = values;
  if (isSeveralDays(values)) return 'On the last day';
  return startTime && endTime && endTime < startTime ? 'On the next day' : 'Optional';
}

function PlanningFields({ form }: FieldsProps): ReactNode {
  return (
    <Grid min="8rem" style={TOP_ALIGNED}>
      <TextInput
        form={form}
        name="startTime"
        label="Start time"
        type="time"
        nullable
        hint="Optional"
      />
      <TextInput
        form={form}
        name="endTime"
        label="End time"
        type="time"
        nullable
        hint={endHint(form.values)}
      />
      <NumberInput
        form={form}
        name="capacity"
        label="Capacity"
        min={1}
        max={EVENT_LIMITS.capacity}
        placeholder="No limit"
        hint="Then a waitlist starts"
      />
    </Grid>
  );
}

/** Recording an event afterwards is allowed, but a mistyped year is more likely. */
function PastWarning({ values, event }: { values: EventValues; event?: ClubEvent }): ReactNode {
  const moment = useMoment();
  const isReadable = isDay(values.date) && isDay(values.endDate ?? values.date);
  if (!isReadable || !hasPassed(values, moment)) return null;
  if (event && hasPassed(event, moment)) return null;
  return (
    <Alert tone="warning" title="This is in the past">
      Nobody can join or leave it.{event?.attendeesCount ? ' Its attendees will be told.' : null}
    </Alert>
  );
}

export function RepeatFields({ form }: FieldsProps): ReactNode {
  const { values } = form;
  const problems = checkValues({ ...values, formLink: null, endTime: null, endDate: null });
  const isCountable = values.repeats && !problems.date && !problems.repeatUntil;
  const count = isCountable ? weeklyDates(values).length : 0;
  return (
    <>
      <CheckboxInput form={form} name="repeats" label="Repeat weekly" />
      {values.repeats && (
        <TextInput
          form={form}
          name="repeatUntil"
          label="Repeat until"
          type="date"
          required
          min={values.date}
          hint={
            count > 0
              ? `This creates ${counted(count, 'event')}, each with its own attendees.`
              : null
          }
        />
      )}
    </>
  );
}

export function FollowingField({ form, event }: FieldsProps & { event: ClubEvent }): ReactNode {
  const later = useEvent(event.id).event?.laterInSeries;
  if (!later) return null;
  return (
    <CheckboxInput
      form={form}
      name="following"
      label="Also change the following weeks"
      description={`What you changed goes to ${counted(later, 'later event')} of this series. A new day moves each by as much.`}
    />
  );
}
