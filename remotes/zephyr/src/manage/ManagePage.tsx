import { useLive } from '@guildhall/sdk';
import { NavTab, NavTabs, Page, PageHeader } from '@guildhall/ui';
import { CalendarOff, ChartColumn, Coins, Monitor, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, useMatch } from 'react-router';
import { CancellationsSection } from './cancellations/CancellationsSection';
import { ClosuresSection } from './closures/ClosuresSection';
import { EquipmentSection } from './equipment/EquipmentSection';
import { TokensSection } from './tokens/TokensSection';
import { UsageSection } from './usage/UsageSection';
import { useRefreshTools } from './useChanges';

const tools = [
  { path: '', label: 'Equipment', Icon: Monitor, Tool: EquipmentSection },
  { path: 'closures', label: 'Closures', Icon: CalendarOff, Tool: ClosuresSection },
  { path: 'tokens', label: 'Tokens', Icon: Coins, Tool: TokensSection },
  { path: 'cancellations', label: 'Cancellations', Icon: UserX, Tool: CancellationsSection },
  { path: 'usage', label: 'Usage', Icon: ChartColumn, Tool: UsageSection },
];

export function ManagePage(): ReactNode {
  useLive('zephyr.reservations', useRefreshTools());
  const chosen = useMatch('/zephyr/manage/:tool/*')?.params.tool;
  const Current = tools.find(({ path }) => path === chosen)?.Tool ?? EquipmentSection;
  return (
    <Page>
      <PageHeader
        eyebrow="Zephyr"
        title="Manage Training"
        subtitle="The board's tools for equipment, closed days and tokens."
      />
      <NavTabs label="The board's tools">
        {tools.map(({ path, label, Icon }) => (
          <NavTab
            key={path}
            as={NavLink}
            to={path ? `/zephyr/manage/${path}` : '/zephyr/manage'}
            end={!path}
            icon={<Icon />}
          >
            {label}
          </NavTab>
        ))}
      </NavTabs>
      <Current />
    </Page>
  );
}
