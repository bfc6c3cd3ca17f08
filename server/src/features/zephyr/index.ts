import type { Feature } from '../../platform/plugin/feature';
import { calendarHandlers } from './calendars/handlers';
import { checkInHandlers } from './checkIn/checkIn';
import { switchDeadlines } from './checkIn/deadlines';
import { releaseNoShows } from './checkIn/releaseNoShows';
import { closureHandlers } from './closures/handlers';
import { seedEvents } from './demo/seedEvents';
import { seedPastYear } from './demo/seedPastYear';
import { seedTraining } from './demo/seedTraining';
import { zephyrBot } from './discord/commands';
import { keepEventsInDiscord, withdrawEvents } from './discord/mirrorEvents';
import { equipmentHandlers } from './equipment/handlers';
import { eventHandlers } from './events/handlers';
import { describeEventPage } from './events/readEvents';
import { figureHandlers } from './figures/handlers';
import { findingHandlers } from './finding/handlers';
import { importHandlers } from './importing/handlers';
import { eraseUser, exportUser } from './personalData';
import { remindOfEvents, remindOfReservations } from './reminders/reminders';
import { reportHandlers } from './reports/handlers';
import { reservationHandlers } from './reservations/handlers';
import { ruleHandlers } from './rules/handlers';
import { readRules } from './rules/readRules';
import { scheduleHandlers } from './schedule/handlers';
import { seatHandlers } from './seats/handlers';
import { setupSteps } from './setupSteps';
import { teamHandlers } from './teams/handlers';
import { describeOwnTokens, describeTokens, grantDueTokens } from './tokens/account';
import { followRoles } from './tokens/followRoles';
import { tokenHandlers } from './tokens/handlers';
import { watchHandlers } from './watches/handlers';
import { forgetPastWatches } from './watches/watches';

export const zephyr: Feature = {
  name: 'zephyr',
  handlers: {
    ...eventHandlers,
    ...findingHandlers,
    ...importHandlers,
    ...figureHandlers,
    ...seatHandlers,
    ...reservationHandlers,
    ...ruleHandlers,
    ...checkInHandlers,
    ...teamHandlers,
    ...scheduleHandlers,
    ...watchHandlers,
    ...tokenHandlers,
    ...equipmentHandlers,
    ...closureHandlers,
    ...reportHandlers,
    ...calendarHandlers,
  },
  dueWork: {
    grantDueTokens,
    releaseNoShows,
    remindOfEvents,
    remindOfReservations,
    forgetPastWatches,
    keepEventsInDiscord,
  },
  bot: zephyrBot,
  async onSwitched(tx, isOn) {
    await switchDeadlines(tx, isOn);
    if (!isOn) await withdrawEvents(tx);
  },
  describeUser: describeOwnTokens,
  describePage: describeEventPage,
  onRolesChanged: followRoles,
  setupSteps,
  exportUser,
  eraseUser,
  describeUsers: describeTokens,
  async seedDemo(demo) {
    await seedEvents(demo);
    await seedTraining(demo);
    await seedPastYear(demo);
  },
  topics: [
    {
      id: 2,
      key: 'zephyr',
      name: 'Zephyr',
      async description(context) {
        const { tokens } = await readRules(context);
        return tokens.enabled ? 'Training news and equipment tokens.' : 'Training news.';
      },
      look: { icon: 'wind', tone: 'success' },
    },
    {
      id: 3,
      key: 'events',
      name: 'Events',
      description: 'Reminders, changes and waitlist places for events you joined.',
      look: { icon: 'calendar-days', tone: 'accent' },
    },
    {
      id: 4,
      key: 'reservations',
      name: 'Reservations',
      description: 'Reminders, cancellations and places that free up.',
      look: { icon: 'monitor', tone: 'info' },
    },
  ],
  auditAreas: [
    { key: 'event', label: 'Events', look: { icon: 'party-popper', tone: 'primary' } },
    { key: 'reservation', label: 'Reservations', look: { icon: 'calendar-check', tone: 'accent' } },
    { key: 'equipment', label: 'Equipment', look: { icon: 'monitor', tone: 'accent' } },
    { key: 'closure', label: 'Closures', look: { icon: 'door-closed', tone: 'danger' } },
    { key: 'rules', label: 'Rules', look: { icon: 'settings', tone: 'info' } },
    { key: 'team', label: 'Teams', look: { icon: 'users', tone: 'success' } },
    { key: 'tokens', label: 'Tokens', look: { icon: 'coins', tone: 'warning' } },
  ],
};
