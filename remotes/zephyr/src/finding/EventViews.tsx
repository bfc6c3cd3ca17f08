import { moderates } from '@guildhall/rules/common/access';
import { useCapability, useUser } from '@guildhall/sdk';
import { NavTab, NavTabs } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';

const VIEWS = [
  { path: '', label: 'Upcoming' },
  { path: '/month', label: 'Month' },
  { path: '/past', label: 'Past' },
  { path: '/search', label: 'Search' },
];

/** The ways of looking at the club's events. */
export function EventViews(): ReactNode {
  const user = useUser();
  if (!useCapability('event-finding')) return null;
  const views = moderates(user) ? [...VIEWS, { path: '/figures', label: 'Figures' }] : VIEWS;
  return (
    <NavTabs label="Views of the events">
      {views.map(({ path, label }) => (
        <NavTab key={path} as={NavLink} to={`/zephyr/events${path}`} end>
          {label}
        </NavTab>
      ))}
    </NavTabs>
  );
}
