import { defineRemote } from '@guildhall/sdk';
import manifest from '../remote.json';

export default defineRemote({
  routes: manifest.routes,
  pages: {
    DashboardPage: () => import('./dashboard/DashboardPage'),
    EventsPage: () => import('./events/EventsPage'),
    MonthPage: () => import('./finding/MonthPage'),
    SearchPage: () => import('./finding/SearchPage'),
    ImportPage: () => import('./importing/ImportPage'),
    FiguresPage: () => import('./figures/FiguresPage'),
    EventPage: () => import('./events/EventPage'),
    GuestsPage: () => import('./events/organising/GuestsPage'),
    DoorPage: () => import('./events/organising/DoorPage'),
    MessagesPage: () => import('./events/organising/MessagesPage'),
    ReservationsPage: () => import('./reservations/ReservationsPage'),
    NewReservationPage: () => import('./booking/NewReservationPage'),
    SchedulePage: () => import('./schedule/SchedulePage'),
    SeatPlannerPage: () => import('./seats/SeatPlannerPage'),
    SeatsPage: () => import('./seats/SeatsPage'),
    RoomEditorPage: () => import('./seats/editor/RoomEditorPage'),
    PrintPlanPage: () => import('./seats/PrintPlanPage'),
    CheckInPage: () => import('./checkIn/CheckInPage'),
    TeamsPage: () => import('./teams/TeamsPage'),
    ManagePage: () => import('./manage/ManagePage'),
  },
});
