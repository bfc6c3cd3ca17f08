import { addDays, type Day, formatDay, isDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { truncate } from '@guildhall/rules/common/text';
import { refuseBooking } from '@guildhall/rules/zephyr/booking';
import { everyDay, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { formatHours, hoursOf } from '@guildhall/rules/zephyr/hours';
import { and, eq } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { button, buttonRow, linkButton, timestamp } from '../../../core/discord/messages';
import { badRequest } from '../../../core/http/failure';
import { plainText } from '../../../platform/discord/markdown';
import type {
  BotAction,
  BotCall,
  BotCommand,
  BotReply,
  Suggestion,
} from '../../../platform/plugin/bot';
import type { Context } from '../../../platform/plugin/context';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { cancelOwn } from '../reservations/cancel';
import { reserve } from '../reservations/reserve';
import { bookingDay } from '../schedule/describeDay';
import { readSchedule, type Schedule } from '../schedule/readSchedule';
import { type Booked, requireReservation, whatAndWhen } from '../training/booked';
import { unitsLeft } from '../training/stock';
import { reservations } from '../training/tables';

export const CANCEL = 'cancel-reservation';

const DAYS_SUGGESTED = 35;
const MAX_UNITS = 1000;
/** Leaves room in a suggestion for its day and hours. */
const NAME_LENGTH = 40;
/** A suggestion's value: the day, the equipment's id and, if the day has hours, the slot's. */
const PLACE = /^(\d{4}-\d\d-\d\d)\/(\d{1,9})(?:\/(\d{1,9}))?$/;

interface Size {
  isTeam: boolean;
  amount: number;
}

function sizeOf({ values: { units } }: BotCall): Size {
  if (!units) return { isTeam: false, amount: 1 };
  const amount = Number(units);
  if (Number.isInteger(amount) && amount >= 1 && amount <= MAX_UNITS)
    return { isTeam: true, amount };
  throw badRequest('wrong_amount', `The units must be a whole number from 1 to ${MAX_UNITS}.`);
}

/** What the rule would grant on a day. Tokens are left to the reservation, which can say why not. */
function freeOn(schedule: Schedule, date: Day, size: Size): Suggestion[] {
  return slotsOn(schedule.rules, date).flatMap((slot) => {
    const sitting = { date, hours: hoursOf(slot) };
    const day = { ...bookingDay(schedule, sitting), ...size, tokens: Number.POSITIVE_INFINITY };
    const when = [formatDay(date), formatHours(slot)].filter(Boolean).join(', ');
    return schedule.equipment.flatMap(({ id, name, amount, retired }) => {
      const uses = schedule.places.filter(({ equipmentId }) => equipmentId === id);
      const amountLeft = unitsLeft(amount, uses, sitting);
      if (retired || refuseBooking({ ...day, amountLeft })) return [];
      return {
        name: `${truncate(name, NAME_LENGTH)} on ${when} (${amountLeft} free)`,
        value: sitting.hours ? `${date}/${id}/${slot.id}` : `${date}/${id}`,
      };
    });
  });
}

async function suggestPlaces(context: Context, call: BotCall): Promise<Suggestion[]> {
  const size = sizeOf(call);
  const from = today(context);
  const to = addDays(from, DAYS_SUGGESTED);
  await releaseNoShows(context);
  const schedule = await readSchedule(context, call.user, { from, to });
  const words = (call.values.place ?? '').toLowerCase().split(/\s+/);
  return everyDay(from, to)
    .flatMap((date) => freeOn(schedule, date, size))
    .filter(({ name, value }) => {
      const text = `${name.toLowerCase()} ${value.slice(0, 10)}`;
      return words.every((word) => text.includes(word));
    });
}

/** Cancelling what cost tokens may forfeit them, which the site's dialog explains first. */
export function isCancellable({ userId, tokensPaid }: Booked, { user }: BotCall): boolean {
  return userId === user.id && tokensPaid === 0;
}

async function reservePlace(tx: Context, call: BotCall): Promise<BotReply> {
  const { isTeam, amount } = sizeOf(call);
  const [, date = '', equipmentId, slotId] = PLACE.exec(call.values.place ?? '') ?? [];
  if (!isDay(date)) {
    const advice = 'Pick a place from the list. If it is empty, nothing like that is free for you.';
    throw badRequest('invalid_request', advice);
  }
  const booked = await reserve(tx, call.user, {
    date,
    equipment_id: Number(equipmentId),
    slot_id: slotId ? Number(slotId) : null,
    is_team: isTeam,
    amount,
  });
  const { tokensPaid, checkInBy } = booked;
  const lines = [
    `You have reserved ${plainText(whatAndWhen(booked), 500)}.`,
    tokensPaid > 0 && `It cost ${counted(tokensPaid, 'token')}.`,
    checkInBy && `Check in at the club by ${timestamp(checkInBy, 't')}, or it is released.`,
  ];
  const page = linkButton('Your reservations', `${tx.settings.publicUrl}/zephyr/reservations`);
  const undo = isCancellable(booked, call)
    ? [button('Cancel', `${CANCEL}:${booked.id}`, 'danger')]
    : [];
  return { content: lines.filter(Boolean).join('\n'), components: [buttonRow(page, ...undo)] };
}

export const reserveCommand: BotCommand = {
  name: 'reserve',
  description: 'Reserve equipment for a training',
  options: [
    {
      type: 3,
      name: 'place',
      description: 'What and when. Type to search what is free',
      required: true,
      autocomplete: true,
    },
    {
      type: 4,
      name: 'units',
      description: 'For a team reservation: how many',
      min_value: 1,
      max_value: MAX_UNITS,
    },
  ],
  access: 'member',
  suggest: suggestPlaces,
  run: reservePlace,
};

export const cancelAction: BotAction = {
  access: 'user',
  whileSuspended: true,
  async run(tx, { user, argument }) {
    const id = /^\d{1,9}$/.test(argument) ? Number(argument) : 0;
    const isFree = and(eq(reservations.id, id), eq(reservations.tokensPaid, 0));
    const booked = await requireReservation(tx, isFree);
    await cancelOwn(tx, user, id, null);
    return { content: `You cancelled ${plainText(whatAndWhen(booked), 500)}.` };
  },
};
