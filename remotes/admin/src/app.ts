import { defineRemote } from '@guildhall/sdk';
import manifest from '../remote.json';
import { AdminLayout } from './layout/AdminLayout';

export default defineRemote({
  routes: manifest.routes,
  layout: AdminLayout,
  pages: {
    DashboardPage: () => import('./dashboard/DashboardPage'),
    DeliveriesPage: () => import('./deliveries/DeliveriesPage'),
    SettingsPage: () => import('./settings/SettingsPage'),
    SetupPage: () => import('./setup/SetupPage'),
    AdminsPage: () => import('./admins/AdminsPage'),
    DiscordPage: () => import('./discord/DiscordPage'),
    AuditPage: () => import('./audit/AuditPage'),
    ReleasesPage: () => import('./releases/ReleasesPage'),
  },
});
