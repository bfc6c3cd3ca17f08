import type { Roles } from '@guildhall/rules/access';
import { Stack } from '@guildhall/ui';
import { Crown, Flag, Shield, Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconRow } from './IconRow';

const ACCESS_ROLES = [
  {
    flag: 'isBoard',
    title: 'Board Member',
    grants: 'Run events, equipment and closures, and cancel any reservation.',
    tone: 'primary',
    Icon: Crown,
  },
  {
    flag: 'isMod',
    title: 'Moderator',
    grants: 'Create, edit and confirm events.',
    tone: 'info',
    Icon: Shield,
  },
  {
    flag: 'isCaptain',
    title: 'Captain',
    grants: 'Reserve for a team, with equipment tokens.',
    tone: 'accent',
    Icon: Flag,
  },
  {
    flag: 'isMember',
    title: 'Zephyr Member',
    grants: 'Reserve equipment and join closed events.',
    tone: 'success',
    Icon: Wind,
  },
] as const;

/** The roles that someone holds, each with what it lets them do. */
export function AccessRoles({ roles }: { roles: Roles }): ReactNode {
  const held = ACCESS_ROLES.filter(({ flag }) => roles[flag]);
  if (held.length === 0) return <p>No special roles detected</p>;
  return (
    <Stack as="ul" gap={3}>
      {held.map(({ title, grants, tone, Icon }) => (
        <li key={title}>
          <IconRow icon={<Icon />} tone={tone} title={title}>
            {grants}
          </IconRow>
        </li>
      ))}
    </Stack>
  );
}
