import { type TestHostOptions, withHost } from '@guildhall/sdk/testing';
import type { Decorator } from 'storybook-react-rsbuild';
import { AdminLayout } from '../layout/AdminLayout';

const capabilities = [
  'admin-tools',
  'club-setup',
  'discord-bot',
  'role-sync-report',
  'releases',
  'release-health',
];

/** A story's `decorators`, for a page as the super-admin sees it. */
export function withAdmin(options: TestHostOptions): Decorator[] {
  return [
    (Story) => (
      <AdminLayout>
        <Story />
      </AdminLayout>
    ),
    withHost({ user: { isAdmin: true }, capabilities, ...options }),
  ];
}
