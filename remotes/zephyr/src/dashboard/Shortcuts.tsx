import { holdsTokens } from '@guildhall/rules/common/access';
import { useSignedInUser } from '@guildhall/sdk';
import { Card, Grid, type Tone } from '@guildhall/ui';
import { ArrowRight, CalendarHeart, CalendarRange, Monitor } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRules } from '../training/rules';
import styles from './Shortcuts.module.css';

interface ShortcutProps {
  to: string;
  tone: Tone;
  icon: ReactNode;
  title: string;
  text: string;
}

export function Shortcuts(): ReactNode {
  const user = useSignedInUser();
  const aboutTokens = holdsTokens(user) ? 'Manage tokens' : 'No tokens needed';
  const usesTokens = useRules().tokens.enabled;
  return (
    <Grid as="nav" aria-label="More of Zephyr" min="15rem" gap={3}>
      <Shortcut
        to="/zephyr/events"
        tone="primary"
        icon={<CalendarHeart />}
        title="Events"
        text="See everything that is on"
      />
      <Shortcut
        to="/zephyr/reservations"
        tone="accent"
        icon={<Monitor />}
        title="Reservations"
        text={usesTokens ? aboutTokens : 'Reserve a place'}
      />
      <Shortcut
        to="/zephyr/reservations/schedule"
        tone="success"
        icon={<CalendarRange />}
        title="Training Schedule"
        text="Who trains when"
      />
    </Grid>
  );
}

function Shortcut({ to, tone, icon, title, text }: ShortcutProps): ReactNode {
  return (
    <Card as={Link} to={to} tone={tone} padding="sm" className={styles.shortcut}>
      {icon}
      <span>
        <strong>{title}</strong> {text}
      </span>
      <ArrowRight size={20} />
    </Card>
  );
}
