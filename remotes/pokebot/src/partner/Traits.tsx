import { Badge, Cluster, TypeBadge } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

interface TraitsProps {
  types?: (string | null)[];
  nature: string;
  shiny?: boolean;
  justify?: 'start' | 'center';
}

export function Traits({ types = [], nature, shiny, justify }: TraitsProps): ReactNode {
  return (
    <Cluster justify={justify}>
      {types.map((type) => type && <TypeBadge key={type} type={type} />)}
      <Badge>{nature} nature</Badge>
      {shiny && (
        <Badge tone="warning" solid icon={<Sparkles />}>
          Shiny
        </Badge>
      )}
    </Cluster>
  );
}
