import { Badge, Cluster } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { components } from '../../platform/api/schema.gen';

export type CommitteeRole = components['schemas']['CommitteeRole'];

const UNCOLOURED = '#99aab5';

function toHex(color: number): string {
  return color ? `#${color.toString(16).padStart(6, '0')}` : UNCOLOURED;
}

interface CommitteeRolesProps {
  roles: CommitteeRole[];
  justify?: 'start' | 'center';
}

export function CommitteeRoles({ roles, justify }: CommitteeRolesProps): ReactNode {
  const highestFirst = roles.toSorted((a, b) => b.position - a.position);
  return (
    <Cluster as="ul" aria-label="Committee roles" gap={1} justify={justify}>
      {highestFirst.map(({ id, name, color }) => (
        <li key={id}>
          <Badge dotColor={toHex(color)}>{name}</Badge>
        </li>
      ))}
    </Cluster>
  );
}
