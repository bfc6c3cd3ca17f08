import { Badge, Cluster, TypeBadge } from '@guildhall/ui';
import { CircleSmall, Mars, Sparkles, Venus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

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

const looks = {
  male: { Icon: Mars, label: 'Male', color: 'var(--color-info-text)' },
  female: { Icon: Venus, label: 'Female', color: 'var(--color-danger-text)' },
  genderless: { Icon: CircleSmall, label: 'Genderless', color: 'var(--color-text-muted)' },
};

export function GenderIcon({ gender }: { gender: Schemas['PokemonGender'] }): ReactNode {
  const { Icon, label, color } = looks[gender];
  return <Icon role="img" aria-label={label} size="0.8em" style={{ color }} />;
}
