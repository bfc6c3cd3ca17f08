import { useCapability } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { Dumbbell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function PracticeLink(): ReactNode {
  if (!useCapability('pokebot-practice')) return null;
  return (
    <ButtonLink
      as={Link}
      to="?view=practice"
      state="fromPracticeLink"
      variant="secondary"
      icon={<Dumbbell />}
    >
      Play solo
    </ButtonLink>
  );
}
