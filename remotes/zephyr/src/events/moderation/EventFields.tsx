import { counted } from '@guildhall/rules/common/counted';
import { EVENT_LIMITS, weeklyDates } from '@guildhall/rules/zephyr/events';
import { useCapability } from '@guildhall/sdk';
import { Checkbox, Grid, TextArea, TextField } from '@guildhall/ui';
import type { ChangeEvent, ReactNode } from 'react';
import { checkDraft, type DraftErrors, type EventDraft } from './eventDraft';

interface EventFieldsProps {
  draft: EventDraft;
  errors: DraftErrors;
  isNew: boolean;
  onChange: (changes: Partial<EventDraft>) => void;
}

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (change: ChangeEvent<{ value: string }>) => void;
}

export function EventFields({ draft, errors, isNew, onChange }: EventFieldsProps): ReactNode {
  const withPlanning = useCapability('event-planning');

  function bind(field: Exclude<keyof EventDraft, 'isOpen'>): Binding {
    return {
      value: draft[field] ?? '',
      error: errors[field],
      onChange: ({ target }) => onChange({ [field]: target.value }),
    };
  }

  return (
    <>
      <TextField label="Title" required data-autofocus {...bind('title')} />
      <TextArea
        label="Description"
        required
        limit={EVENT_LIMITS.description}
        {...bind('description')}
      />
      <Grid min="12rem" style={{ alignItems: 'start' }}>
        <TextField label="Date" type="date" required {...bind('date')} />
        <TextField label="Location" required {...bind('location')} />
      </Grid>
      {withPlanning && (
        <Grid min="8rem" style={{ alignItems: 'start' }}>
          <TextField label="Start time" type="time" hint="Optional" {...bind('startTime')} />
          <TextField label="End time" type="time" hint="Optional" {...bind('endTime')} />
          <TextField
            label="Capacity"
            inputMode="numeric"
            placeholder="No limit"
            hint="Then a waitlist starts"
            {...bind('capacity')}
          />
        </Grid>
      )}
      <TextField
        label="Form link"
        type="url"
        placeholder="https://"
        hint="Optional. It opens when someone joins, and lets visitors sign up without an account."
        {...bind('formLink')}
      />
      <Checkbox
        label="Open event"
        description="Anyone can join, not only members."
        checked={draft.isOpen}
        onChange={({ target }) => onChange({ isOpen: target.checked })}
      />
      {withPlanning && isNew && (
        <Checkbox
          label="Repeat weekly"
          checked={draft.repeatUntil !== null}
          onChange={({ target }) => onChange({ repeatUntil: target.checked ? '' : null })}
        />
      )}
      {draft.repeatUntil !== null && (
        <TextField
          label="Repeat until"
          type="date"
          required
          min={draft.date}
          hint={describeSeries(draft)}
          {...bind('repeatUntil')}
        />
      )}
    </>
  );
}

function describeSeries(draft: EventDraft): string | null {
  const { date, repeatUntil } = checkDraft(draft);
  if (date || repeatUntil) return null;
  return `This creates ${counted(weeklyDates(draft).length, 'event')}, each with its own attendees.`;
}
