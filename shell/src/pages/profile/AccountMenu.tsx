import { CardList, IconRow, Section } from '@guildhall/ui';
import { ChevronRight, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { useAccountEntries } from '../account/useAccountEntries';

export function AccountMenu({ onLogout }: { onLogout(): void }): ReactNode {
  const entries = useAccountEntries();
  return (
    <Section title="Account Settings">
      <CardList>
        {entries.map(({ to, title, about, Icon, tone }) => (
          <li key={to}>
            <Link to={to}>
              <IconRow icon={<Icon />} tone={tone} title={title} end={<ChevronRight />}>
                {about}
              </IconRow>
            </Link>
          </li>
        ))}
      </CardList>
      <CardList>
        <li>
          <button type="button" onClick={onLogout}>
            <IconRow icon={<LogOut />} tone="danger" title="Logout" />
          </button>
        </li>
      </CardList>
    </Section>
  );
}
