import type { Feature } from '../../platform/plugin/feature';
import { calendarHandlers } from './calendars/handlers';
import { closureHandlers } from './closures/handlers';
import { equipmentHandlers } from './equipment/handlers';
import { eraseUser } from './eraseUser';
import { describeEventPage } from './events/describeEventPage';
import { eventHandlers } from './events/handlers';
import { exportUser } from './exportUser';
import { remindOfEvents } from './reminders/remindOfEvents';
import { remindOfReservations } from './reminders/remindOfReservations';
import { reportHandlers } from './reports/handlers';
import { reservationHandlers } from './reservations/handlers';
import { scheduleHandlers } from './schedule/handlers';
import { tokenBalance } from './tokens/balances';
import { followRoles } from './tokens/followRoles';
import { grantDueTokens } from './tokens/grantDueTokens';
import { tokenHandlers } from './tokens/handlers';
import { watchHandlers } from './watches/handlers';
import { forgetPastWatches } from './watches/watches';

export const zephyr: Feature = {
  handlers: {
    ...eventHandlers,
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
};
