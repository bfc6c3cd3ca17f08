import { refuseRules } from '@guildhall/rules/zephyr/changingRules';
import type { AnyRules } from '@guildhall/rules/zephyr/clubRules';
import { describeSlot, weekdayName } from '@guildhall/rules/zephyr/wording';
import { Card, Grid, Section, Stack } from '@guildhall/ui';
import {
  FieldList,
  type Form,
  NumberInput,
  PageForm,
  SelectInput,
  SwitchInput,
  TextInput,
  useForm,
} from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useRules } from '../../training/rules';
import { useFinishChange } from '../useChanges';
import { GrantDays } from './GrantDays';
import { hasEveryFigure, RulesPreview } from './RulesPreview';
import styles from './RulesSection.module.css';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((value) => ({ value, label: weekdayName(value) }));

interface PartProps {
  form: Form<AnyRules>;
}

export function RulesSection(): ReactNode {
  const saved: AnyRules = useRules();
  const finish = useFinishChange();
  const form = useForm({
    draft: 'zephyr.rules',
    saved,
    eager: true,
    check(rules) {
      // A figure that is missing says so itself, and is not compared with another.
      const judged = hasEveryFigure(rules) ? rules : { ...saved, slots: rules.slots };
      const refusals = refuseRules(judged, saved);
      return Object.fromEntries(refusals.map(({ field, message }) => [field, message]));
    },
    submit: ({ changes }) => api.client.PATCH('/zephyr/rules', { body: changes }),
    failure: 'Failed to save the rules',
    onSaved: () => finish('The rules are saved.'),
  });

  return (
    <PageForm form={form}>
      <div className={styles.columns}>
        <Stack gap={5}>
          <Slots form={form} />
          <Personal form={form} />
          <Teams form={form} />
          <Tokens form={form} />
          <CheckIn form={form} />
        </Stack>
        <RulesPreview rules={form.values} isSaved={!form.isDirty} />
      </div>
    </PageForm>
  );
}

function Part({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card>
      <Section title={title} description={description}>
        {children}
      </Section>
    </Card>
  );
}

function Slots({ form }: PartProps): ReactNode {
  // A new slot most often follows the last one.
  const last = form.values.slots.at(-1);
  const blank = last?.to
    ? { weekday: last.weekday, from: last.to, to: null, label: null }
    : { weekday: ((last?.weekday ?? 0) % 7) + 1, from: null, to: null, label: null };
  return (
    <Part
      title="When you train"
      description="A slot without times is the whole day. An end before the start is the next morning."
    >
      <FieldList
        form={form}
        name="slots"
        label="Slots"
        noun="slot"
        blank={blank}
        max={168}
        describe={(slots) => slots.map(describeSlot).join('\n')}
      >
        {(row) => (
          <div className={styles.slot}>
            <SelectInput form={form} name={`${row}.weekday`} label="Day" options={WEEKDAYS} />
            <TextInput
              form={form}
              name={`${row}.label`}
              label="Name (optional)"
              nullable
              limit={60}
            />
            <TextInput form={form} name={`${row}.from`} label="From" type="time" nullable />
            <TextInput form={form} name={`${row}.to`} label="To" type="time" nullable />
          </div>
        )}
      </FieldList>
    </Part>
  );
}

function Personal({ form }: PartProps): ReactNode {
  return (
    <Part title="Members" description="A personal reservation is one unit.">
      <Grid min="9rem" gap={3}>
        <NumberInput
          form={form}
          name="personal.days_ahead"
          label="Days ahead"
          hint="0 is only on the day."
          required
          min={0}
          max={366}
        />
        <NumberInput
          form={form}
          name="personal.per_day"
          label="Reservations a day"
          required
          min={1}
          max={24}
        />
        <NumberInput
          form={form}
          name="personal.per_week"
          label="Reservations a week"
          hint="Empty for no limit."
          min={1}
          max={100}
        />
      </Grid>
    </Part>
  );
}

function Teams({ form }: PartProps): ReactNode {
  const size = { form, required: true, min: 1, max: 1000 };
  return (
    <Part
      title="Team reservations"
      description="For captains and the board. The board can reserve any time ahead."
    >
      <Grid min="9rem" gap={3}>
        <NumberInput
          form={form}
          name="team.days_ahead"
          label="Days ahead for captains"
          required
          min={0}
          max={366}
        />
        <NumberInput {...size} name="team.min" label="Fewest units" />
        <NumberInput {...size} name="team.max" label="Most units for a captain" />
        <NumberInput {...size} name="team.board_max" label="Most units for the board" />
      </Grid>
    </Part>
  );
}

function Tokens({ form }: PartProps): ReactNode {
  const figure = { form, required: true, max: 1000 };
  return (
    <Part title="Tokens">
      <SwitchInput
        form={form}
        name="tokens.enabled"
        label="Team reservations cost tokens"
        description="A token a unit. Turned off, they are free, and everyone's balance rests."
      />
      {form.values.tokens.enabled && (
        <>
          <Grid min="9rem" gap={3}>
            <NumberInput {...figure} name="tokens.start" label="To start with" min={0} />
            <NumberInput {...figure} name="tokens.grant" label="At each refresh" min={0} />
            <NumberInput {...figure} name="tokens.cap" label="Most to hold" min={1} />
          </Grid>
          <GrantDays form={form} />
        </>
      )}
    </Part>
  );
}

function CheckIn({ form }: PartProps): ReactNode {
  return (
    <Part title="Check-in">
      <SwitchInput
        form={form}
        name="check_in.enabled"
        label="Release reservations that nobody checks in to"
        description="For slots with times. You get a QR code to print for the room."
      />
      {form.values.check_in.enabled && (
        <NumberInput
          form={form}
          name="check_in.minutes"
          label="Minutes after the start"
          required
          min={1}
          max={240}
        />
      )}
    </Part>
  );
}
