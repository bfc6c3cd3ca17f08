import { Crown, Flag, Shield, Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { Cluster } from '../layout/Cluster';
import { Badge } from './Badge';

const badges = [
  { role: 'isBoard', label: 'Board Member', shortLabel: 'Board', tone: 'primary', Icon: Crown },
  { role: 'isMod', label: 'Moderator', shortLabel: 'Mod', tone: 'info', Icon: Shield },
  { role: 'isCaptain', label: 'Captain', shortLabel: 'Captain', tone: 'accent', Icon: Flag },
  { role: 'isMember', label: 'Zephyr Member', shortLabel: 'Member', tone: 'success', Icon: Wind },
] as const;

interface RoleBadgesProps {
  roles: { isBoard?: boolean; isMod?: boolean; isCaptain?: boolean; isMember?: boolean };
  /** One-word labels, for dense lists. */
  short?: boolean;
  justify?: 'start' | 'center';
}

/** A person's club roles, highest first; "User" when they have none. */
export function RoleBadges({ roles, short, justify }: RoleBadgesProps): ReactNode {
  const held = badges.filter(({ role }) => roles[role]);
  return (
    <Cluster as="ul" aria-label="Roles" gap={1} justify={justify}>
      {held.map(({ role, label, shortLabel, tone, Icon }) => (
        <li key={role}>
          <Badge tone={tone} icon={<Icon />}>
            {short ? shortLabel : label}
          </Badge>
        </li>
      ))}
      {held.length === 0 && (
        <li>
          <Badge>User</Badge>
        </li>
      )}
    </Cluster>
  );
}
