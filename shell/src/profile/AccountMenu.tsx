import { INBOX_PATH } from '@guildhall/rules/notifications';
import { useClub, useSignedInUser } from '@guildhall/sdk';
import { Card, Section, Stack, type Tone } from '@guildhall/ui';
import {
  Bell,
  ChevronRight,
  FolderLock,
  Inbox,
  Link2,
  LogOut,
  type LucideIcon,
  Palette,
  UserRoundPen,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { IconRow } from '../settings/IconRow';

interface Entry {
  to: string;
  title: string;
  about: string;
  Icon: LucideIcon;
  tone: Tone;
  capability?: string;
}

function entriesFor(isConnected: boolean): Entry[] {
  return [
    {
      to: '/user/settings/profile',
      title: 'Profile Settings',
      about: 'Your nickname, name and bio',
      Icon: UserRoundPen,
      tone: 'primary',
    },
    {
      to: '/user/settings/appearance',
      title: 'Appearance',
      about: 'Buizel, Pichu or like your device',
      Icon: Palette,
      tone: 'accent',
    },
    {
      to: '/user/notifications',
      title: 'Notifications',
      about: 'Your devices and topics',
      Icon: Bell,
      tone: 'warning',
    },
    {
      to: INBOX_PATH,
      title: 'Inbox',
      about: 'Reminders and club news',
      Icon: Inbox,
      tone: 'success',
      capability: 'inbox',
    },
    {
      to: '/user/settings/discord',
      title: isConnected ? 'Discord Connected' : 'Connect Discord',
      about: 'See and sync your roles',
      Icon: Link2,
      tone: 'info',
    },
    {
      to: '/user/settings/data',
      title: 'Your Data',
      about: 'Download or delete it',
      Icon: FolderLock,
      tone: 'neutral',
      capability: 'your-data',
    },
  ];
}

export function AccountMenu({ onLogout }: { onLogout(): void }): ReactNode {
  const { discordId } = useSignedInUser();
  const { capabilities } = useClub();
  const entries = entriesFor(Boolean(discordId)).filter(
    ({ capability }) => !capability || capabilities.includes(capability),
  );

  return (
    <Section title="Account Settings">
      <Stack as="ul" gap={3}>
        {entries.map(({ to, title, about, Icon, tone }) => (
          <li key={to}>
            <Card as={Link} to={to} padding="sm">
              <IconRow icon={<Icon />} tone={tone} title={title} end={<ChevronRight />}>
                {about}
              </IconRow>
            </Card>
          </li>
        ))}
        <Stack as="li">
          <Card as="button" type="button" padding="sm" onClick={onLogout}>
            <IconRow icon={<LogOut />} tone="danger" title="Logout" />
          </Card>
        </Stack>
      </Stack>
    </Section>
  );
}
