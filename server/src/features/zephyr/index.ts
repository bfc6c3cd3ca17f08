import type { Feature } from '../../platform/plugin/feature';
import { calendarHandlers } from './calendars/handlers';
import { closureHandlers } from './closures/handlers';
import { seedEvents } from './demo/seedEvents';
import { seedTraining } from './demo/seedTraining';
import { equipmentHandlers } from './equipment/handlers';
import { eraseUser } from './eraseUser';
import { eventHandlers } from './events/handlers';
import { describeEventPage } from './events/readEvents';
import { exportUser } from './exportUser';
import { remindOfEvents, remindOfReservations } from './reminders/reminders';
import { reportHandlers } from './reports/handlers';
import { reservationHandlers } from './reservations/handlers';
import { scheduleHandlers } from './schedule/handlers';
import { seatHandlers } from './seats/handlers';
import { grantDueTokens, tokenBalance, tokenBalances } from './tokens/account';
import { followRoles } from './tokens/followRoles';
import { tokenHandlers } from './tokens/handlers';
import { watchHandlers } from './watches/handlers';
import { forgetPastWatches } from './watches/watches';

export const zephyr: Feature = {
  name: 'zephyr',
  handlers: {
    ...eventHandlers,
    ...seatHandlers,
    ...reservationHandlers,
    ...scheduleHandlers,
    ...watchHandlers,
    ...tokenHandlers,
    ...equipmentHandlers,
    ...closureHandlers,
    ...reportHandlers,
    ...calendarHandlers,
  },
  dueWork: { grantDueTokens, remindOfEvents, remindOfReservations, forgetPastWatches },
  describeUser: async (context, user) => ({ equipment_tokens: await tokenBalance(context, user) }),
  describePage: describeEventPage,
  onRolesChanged: followRoles,
  exportUser,
  eraseUser,
  async describeUsers(context, ids) {
    const balances = await tokenBalances(context, ids);
    return new Map([...balances].map(([id, balance]) => [id, { equipment_tokens: balance }]));
  },
  async seedDemo(demo) {
    await seedEvents(demo);
    await seedTraining(demo);
  },
  topics: [
    {
      id: 2,
      key: 'zephyr',
      name: 'Zephyr',
      description: 'Training news and equipment tokens.',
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
    { key: 'tokens', label: 'Tokens', look: { icon: 'coins', tone: 'warning' } },
  ],
};
