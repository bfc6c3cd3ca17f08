import { refusePeriod, turnout } from '@guildhall/rules/zephyr/figures';
import { enforce } from '../../../core/http/failure';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { offerSheet, type Row } from '../spreadsheet';
import { type HeldEvent, readFigures, readHeldEvents } from './readFigures';

export const figureHandlers: Handlers = {
  getFigures({ context, query }) {
    enforce(refusePeriod(query), 400);
    return readFigures(context, query);
  },

  async exportFigures({ context, query, reply }) {
    enforce(refusePeriod(query), 400);
    const rows =
      query.by === 'event'
        ? rowsByEvent(await readHeldEvents(context, query))
        : rowsByMonth(await readFigures(context, query));
    return offerSheet(reply, `figures-${query.from}-to-${query.to}`, rows, query.separator);
  },
};

function rowsByMonth({ months, total }: Schemas['Figures']): Row[] {
  return [
    [
      'Month',
      'Events held',
      'Not yet confirmed',
      'Sign-ups',
      'Came',
      'Turnout (%)',
      'Active members',
      'New members',
    ],
    ...[...months, { ...total, month: 'Whole period' }].map((tally) => [
      tally.month,
      tally.events,
      tally.unconfirmed,
      tally.sign_ups,
      tally.came,
      turnout(tally.came, tally.sign_ups),
      tally.active_members,
      tally.new_members,
    ]),
  ];
}

function rowsByEvent(held: HeldEvent[]): Row[] {
  return [
    ['Date', 'Event', 'Sign-ups', 'Came', 'Turnout (%)'],
    ...held.map(({ date, title, signUps, came }) => [
      date,
      title,
      signUps,
      came,
      turnout(came, signUps),
    ]),
  ];
}
