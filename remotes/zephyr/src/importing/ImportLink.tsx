import { moderates } from '@guildhall/rules/common/access';
import { useCapability, useUser } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function ImportLink(): ReactNode {
  const user = useUser();
  if (!useCapability('event-import') || !user || !moderates(user)) return null;
  return (
    <ButtonLink as={Link} to="/zephyr/events/import" variant="secondary" icon={<Upload />}>
      Import
    </ButtonLink>
  );
}
