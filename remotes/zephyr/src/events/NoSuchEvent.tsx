import { ButtonLink, EmptyState } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function NoSuchEvent(): ReactNode {
  const browse = (
    <ButtonLink as={Link} to="/zephyr/events">
      See What's On
    </ButtonLink>
  );
  return (
    <EmptyState level={1} illustration="search" title="Event not found" action={browse}>
      It may have been cancelled, or the link may be incomplete.
    </EmptyState>
  );
}
