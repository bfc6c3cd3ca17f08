import type { Roles } from '@guildhall/rules/common/access';
import { CLUB_ROLES, Grid, IconRow } from '@guildhall/ui';
import type { ReactNode } from 'react';

const GRANTS = {
  isBoard: 'Run events, equipment and closures, and cancel any reservation.',
  isMod: 'Create, edit and confirm events.',
  isCaptain: 'Reserve for a team, with equipment tokens.',
  isMember: 'Reserve equipment and join closed events.',
};

/** The roles that someone holds, each with what it lets them do. */
export function AccessRoles({ roles }: { roles: Roles }): ReactNode {
  const held = CLUB_ROLES.filter(({ role }) => roles[role]);
  if (held.length === 0) return <p>No special roles detected</p>;
  return (
    <Grid as="ul" min="18rem">
      {held.map(({ role, label, tone, Icon }) => (
        <li key={role}>
          <IconRow icon={<Icon />} tone={tone} title={label}>
            {GRANTS[role]}
          </IconRow>
        </li>
      ))}
    </Grid>
  );
}
