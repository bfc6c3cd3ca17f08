import { holdsTokens } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { isolate } from '@guildhall/rules/common/text';
import {
  type Booking,
  type BookingDay,
  type BookingRefusal,
  refuseBooking,
  requiresTeam,
  teamMaximum,
} from '@guildhall/rules/zephyr/booking';
import type { Times } from '@guildhall/rules/zephyr/hours';
import { checkInRule, unitRange } from '@guildhall/rules/zephyr/wording';
import { useCapability, useSignedInUser, useToast } from '@guildhall/sdk';
import { Alert, Badge } from '@guildhall/ui';
import {
  DialogForm,
  type Form,
  SelectInput,
  StepperInput,
  SwitchInput,
  useForm,
} from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { api } from '../api/api';
import type { EquipmentAvailability, Team } from '../api/types';
import { DaySummary } from '../training/DaySummary';
import { useRefreshBookings } from '../training/useBookings';
import { useClubHours } from '../training/useClubHours';
import { TokenCost } from './TokenCost';

const refusalLabels: Partial<Record<BookingRefusal['code'], string>> = {
  already_reserved: 'Already Reserved Today',
  not_enough_tokens: 'Not Enough Tokens',
  team_required: 'Team Reservation Required',
};

interface Choice {
  is_team: boolean;
  amount: number | null;
  team_id: number | null;
}

interface ReservationDialogProps {
  day: BookingDay;
  /** Without an id, or left out, it is all of the day's slots. */
  slot?: Times & { id: number | null };
  equipment: EquipmentAvailability;
  /** Opens it as a team reservation of this many. */
  teamSize?: number;
  onClose: () => void;
}

/** One unit is no team, so asking for one where only teams may book is a personal reservation. */
function refuseChoice(booking: Booking): BookingRefusal | null {
  const { rules, today, date, amount, amountLeft } = booking;
  const isAlone =
    requiresTeam(rules, today, date) && amount === 1 && rules.team.min > 1 && amountLeft > 1;
  return refuseBooking(isAlone ? { ...booking, isTeam: false } : booking);
}

export function ReservationDialog(props: ReservationDialogProps): ReactNode {
  const { day, slot, equipment, teamSize, onClose } = props;
  const { rules, roles } = day;
  const toast = useToast();
  const navigate = useNavigate();
  const hoursOn = useClubHours();
  const refresh = useRefreshBookings();
  const { id: userId, equipmentTokens: tokens } = useSignedInUser();
  const { id, name, amount_left: amountLeft } = equipment;
  const teams = useOwnTeams(holdsTokens(roles));

  function bookingOf({ is_team: isTeam, amount }: Choice): Booking {
    return { ...day, amountLeft, tokens, isTeam, amount: isTeam ? (amount ?? 0) : 1 };
  }

  const saved: Choice = {
    is_team: requiresTeam(rules, day.today, day.date) || (holdsTokens(roles) && Boolean(teamSize)),
    amount: Math.min(
      Math.max(teamSize ?? 0, rules.team.min),
      teamMaximum(rules, roles),
      amountLeft,
    ),
    team_id: teams.find((team) => team.captain_id === userId)?.id ?? null,
  };
  const form = useForm({
    draft: `zephyr.book.${day.date}.${id}`,
    saved,
    submit({ values }) {
      const body = {
        is_team: values.is_team,
        slot_id: slot?.id ?? undefined,
        team_id: values.is_team && teams.length > 0 ? values.team_id : undefined,
        equipment_id: id,
        date: day.date,
        amount: bookingOf(values).amount,
      };
      // After a refusal too, which may mean that someone else was quicker.
      return api.client.POST('/zephyr/reservations', { body }).finally(() => void refresh());
    },
    failure: 'Failed to create reservation',
    onSaved(_, values) {
      const when = [formatDay(day.date), slot && hoursOn(day.date, slot)]
        .filter(Boolean)
        .join(', ');
      toast.success(`Reserved ${bookingOf(values).amount} × ${isolate(name)} for ${when}.`);
      // Behind an open dialog, the next page could not take the focus.
      flushSync(onClose);
      navigate('/zephyr/reservations');
    },
  });

  const booking = bookingOf(form.values);
  // The live update may show the new reservation before its answer arrives. That is no refusal.
  const refusal = form.isSaving ? null : refuseChoice(booking);
  const label = (refusal && refusalLabels[refusal.code]) ?? 'Confirm Reservation';

  return (
    <DialogForm
      form={form}
      title="Your reservation"
      submitLabel={form.isSaving ? 'Reserving...' : label}
      canSubmit={!refusal}
      focus="submit"
      onClose={onClose}
    >
      <DaySummary date={day.date} times={slot} title={name}>
        <Badge tone={amountLeft > 0 ? 'success' : 'danger'}>{amountLeft} available</Badge>
      </DaySummary>
      {holdsTokens(roles) && <TeamFields form={form} booking={booking} teams={teams} />}
      {rules.tokens.enabled && refusal?.code !== 'wrong_amount' && <TokenCost booking={booking} />}
      {rules.check_in.enabled && slot?.from && !refusal && (
        <Alert tone="info">{checkInRule(rules)}</Alert>
      )}
      {refusal && <Alert tone="warning">{refusal.message}</Alert>}
    </DialogForm>
  );
}

/** The teams that the user is on. The board is sent all of the club's. */
function useOwnTeams(canLead: boolean): Team[] {
  const user = useSignedInUser();
  const enabled = useCapability('teams') && canLead;
  const { data } = api.useQuery('get', '/zephyr/teams', {}, { enabled });
  return (
    data?.teams.filter(({ members }) => members.some(({ user_id }) => user_id === user.id)) ?? []
  );
}

interface TeamFieldsProps {
  form: Form<Choice>;
  booking: Booking;
  teams: Team[];
}

function TeamFields({ form, booking, teams }: TeamFieldsProps): ReactNode {
  const { min } = booking.rules.team;
  const maximum = teamMaximum(booking.rules, booking.roles);
  const range = unitRange(min, maximum);
  const alone = refuseBooking({ ...booking, isTeam: false, amount: 1, held: { day: 0, week: 0 } });
  const teamOnlyReason = alone?.code === 'team_required' ? alone.message : null;
  return (
    <>
      <SwitchInput
        form={form}
        name="is_team"
        label="Team reservation"
        description={teamOnlyReason ?? `Reserve ${range} for your team.`}
        disabled={form.isSaving || teamOnlyReason !== null}
      />
      {booking.isTeam && (
        <StepperInput
          form={form}
          name="amount"
          label="Amount"
          hint={`${range}, and no more than are left.`}
          min={min}
          typedMin={1}
          max={Math.min(maximum, booking.amountLeft)}
          disabled={form.isSaving}
        />
      )}
      {booking.isTeam && teams.length > 0 && (
        <SelectInput
          form={form}
          name="team_id"
          label="Team"
          hint="Everyone on it sees the reservation as theirs."
          options={[
            ...teams.map(({ id, name }) => ({ value: id, label: name })),
            { value: null, label: 'None of my teams' },
          ]}
        />
      )}
    </>
  );
}
