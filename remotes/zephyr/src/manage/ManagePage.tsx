import { useCapability, useLive } from '@guildhall/sdk';
import { Loaded, NavTab, NavTabs, Page, PageHeader } from '@guildhall/ui';
import {
  CalendarOff,
  ChartColumn,
  Coins,
  Monitor,
  QrCode,
  SlidersHorizontal,
  Users,
  UserX,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, useMatch } from 'react-router';
import { useModule } from '../loading/useModule';
import { useRules, WithRules } from '../training/rules';
import { CancellationsSection } from './cancellations/CancellationsSection';
import { ClosuresSection } from './closures/ClosuresSection';
import { EquipmentSection } from './equipment/EquipmentSection';
import styles from './ManagePage.module.css';
import { TokensSection } from './tokens/TokensSection';
import { UsageSection } from './usage/UsageSection';
import { useRefreshTools } from './useChanges';

/** A tool whose code is fetched when its tab is opened. */
function Later({ name, load }: { name: string; load: () => Promise<() => ReactNode> }): ReactNode {
  const module = useModule(name, async () => ({ Tool: await load() }));
  return (
    <Loaded query={module} title="Could not load this tool" height="30rem">
      {({ Tool }) => <Tool />}
    </Loaded>
  );
}

const rulesTool = (
  <Later name="Rules" load={async () => (await import('./rules/RulesSection')).RulesSection} />
);
const teamsTool = (
  <Later name="Teams" load={async () => (await import('../teams/TeamList')).TeamList} />
);
const checkInTool = (
  <Later
    name="Check-in"
    load={async () => (await import('./checkIn/CheckInSection')).CheckInSection}
  />
);

const tools = [
  { path: '', label: 'Equipment', Icon: Monitor, tool: <EquipmentSection /> },
  { path: 'rules', label: 'Rules', Icon: SlidersHorizontal, tool: rulesTool },
  { path: 'closures', label: 'Closures', Icon: CalendarOff, tool: <ClosuresSection /> },
  { path: 'teams', label: 'Teams', Icon: Users, tool: teamsTool },
  { path: 'tokens', label: 'Tokens', Icon: Coins, tool: <TokensSection /> },
  { path: 'check-in', label: 'Check-in', Icon: QrCode, tool: checkInTool },
  { path: 'cancellations', label: 'Cancellations', Icon: UserX, tool: <CancellationsSection /> },
  { path: 'usage', label: 'Usage', Icon: ChartColumn, tool: <UsageSection /> },
];

export function ManagePage(): ReactNode {
  useLive('zephyr.reservations', useRefreshTools());
  return (
    <Page className={styles.page}>
      <PageHeader
        eyebrow="Zephyr"
        title="Manage Training"
        subtitle="The board's tools for equipment, rules and closed days."
      />
      <WithRules>
        <Tools />
      </WithRules>
    </Page>
  );
}

function Tools(): ReactNode {
  const rules = useRules();
  const chosen = useMatch('/zephyr/manage/:tool/*')?.params.tool ?? '';
  const isUsed: Record<string, boolean> = {
    rules: useCapability('club-rules'),
    teams: useCapability('teams'),
    tokens: rules.tokens.enabled,
    'check-in': rules.check_in.enabled,
  };
  const tabs = tools.filter(({ path }) => path === chosen || (isUsed[path] ?? true));
  return (
    <>
      <NavTabs label="The board's tools">
        {tabs.map(({ path, label, Icon }) => (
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
      {tools.find(({ path }) => path === chosen)?.tool}
    </>
  );
}
