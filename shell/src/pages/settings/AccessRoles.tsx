import type { Roles } from '@guildhall/rules/common/access';
import { CLUB_ROLES, Grid, IconRow } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useAbout } from '../../platform/shell/ShellContext';

/** The roles that someone holds, each with what it lets them do. */
export function AccessRoles({ roles }: { roles: Roles }): ReactNode {
  const grants = useAbout((about) => about.roles);
  const held = CLUB_ROLES.filter(({ role }) => roles[role]);
  if (held.length === 0) return <p>No special roles detected</p>;
  return (
    <Grid as="ul" min="18rem">
      {held.map(({ role, label, tone, Icon }) => (
        <li key={role}>
          <IconRow icon={<Icon />} tone={tone} title={label}>
            {grants.flatMap((app) => app[role] ?? []).join(' ')}
          </IconRow>
        </li>
      ))}
    </Grid>
  );
}
