import type { ReactNode } from 'react';
import { Cluster } from '../layout/Cluster';
import { Badge } from './Badge';
import { CLUB_ROLES } from './clubRoles';

interface RoleBadgesProps {
  roles: { isBoard?: boolean; isMod?: boolean; isCaptain?: boolean; isMember?: boolean };
  /** One-word labels, for dense lists. */
  short?: boolean;
  justify?: 'start' | 'center';
}

/** A person's club roles, highest first; "User" when they have none. */
export function RoleBadges({ roles, short, justify }: RoleBadgesProps): ReactNode {
  const held = CLUB_ROLES.filter(({ role }) => roles[role]);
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
