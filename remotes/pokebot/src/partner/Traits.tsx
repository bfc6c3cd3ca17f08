import { Badge, Cluster, TypeBadge } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

interface TraitsProps {
  types?: (string | null)[];
  nature: string;
  shiny?: boolean;
}

export function Traits({ types = [], nature, shiny }: TraitsProps): ReactNode {
  return (
    <Cluster>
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
