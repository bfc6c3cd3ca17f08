import { defineSlot, useCapability, useUser } from '@guildhall/sdk';
import { Glance, GlanceRow } from '@guildhall/ui';
import {
  CircleDashed,
  KeyRound,
  LayoutDashboard,
  ListChecks,
  ScrollText,
  Settings,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isOpen, useSetup } from './setup/useSetup';

const NEXT_STEPS = 3;

const SHORTCUTS = [
  {
    to: '/admin/settings',
    title: 'Club Settings',
    detail: 'Its look, apps and links',
    icon: <Settings />,
  },
  {
    to: '/admin/admins',
    title: 'Admins',
    detail: 'Share the work, or hand over',
    icon: <KeyRound />,
  },
  { to: '/admin/audit', title: 'Audit Log', detail: 'Who did what', icon: <ScrollText /> },
];

function Shortcuts(): ReactNode {
  const offered = useCapability('club-setup') ? SHORTCUTS : [];
  return (
    <Glance title="Your club">
      <GlanceRow
        as={Link}
        to="/admin"
        tone="info"
        icon={<LayoutDashboard />}
        title="Admin Dashboard"
        detail="Its people and its news"
      />
      {offered.map((shortcut) => (
        <GlanceRow key={shortcut.to} as={Link} tone="info" {...shortcut} />
      ))}
    </Glance>
  );
}

function NextSteps(): ReactNode {
  const { data, isPending } = useSetup();
  const steps = data?.steps ?? [];
  const open = steps.filter(isOpen);
  if (!isPending && open.length === 0) return <Shortcuts />;
  return (
    <Glance title="Make it your club's" loading={isPending}>
      <GlanceRow
        as={Link}
        to="/admin/setup"
        tone="success"
        icon={<ListChecks />}
        title="Open Checklist"
        detail={`${steps.length - open.length} of ${steps.length} steps taken`}
      />
      {open.slice(0, NEXT_STEPS).map(({ key, access, path, title, description }) => (
        <GlanceRow
          key={key}
          as={Link}
          // The checklist says who can take a step that needs a club role.
          to={access ? '/admin/setup' : path}
          tone="primary"
          icon={<CircleDashed />}
          title={title}
          detail={description}
        />
      ))}
    </Glance>
  );
}

function HomeCard(): ReactNode {
  return useUser()?.isSettingUp ? <NextSteps /> : <Shortcuts />;
}

export default defineSlot<'home.mine'>(HomeCard);
