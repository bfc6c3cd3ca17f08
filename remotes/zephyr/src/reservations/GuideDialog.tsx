import { holdsTokens, type Roles } from '@guildhall/rules/common/access';
import {
  CAPTAIN_DAYS_AHEAD,
  PERSONAL_DAYS_AHEAD,
  TEAM_MINIMUM,
  teamMaximum,
} from '@guildhall/rules/zephyr/booking';
import { TOKEN_CAP, TOKEN_GRANT } from '@guildhall/rules/zephyr/tokens';
import { Button, Dialog } from '@guildhall/ui';
import { CalendarDays, Coins, type LucideIcon, Monitor, Undo2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './GuideDialog.module.css';

interface Tip {
  Icon: LucideIcon;
  title: string;
  text: string;
}

const everyonesTips: Tip[] = [
  {
    Icon: CalendarDays,
    title: 'Training days',
    text: 'We train on Monday, Tuesday and Wednesday. You can hold one reservation a day.',
  },
  {
    Icon: Monitor,
    title: 'A seat for yourself',
    text: `One unit is free. Book it for today or up to ${PERSONAL_DAYS_AHEAD} days ahead, so Monday opens on Thursday.`,
  },
];

const memberTips: Tip[] = [
  {
    Icon: Undo2,
    title: 'Cancelling',
    text: 'Cancel before the day, so that someone else can take your seat. Cancelling on the day itself is recorded with your reason, and may affect your reservation privileges.',
  },
];

function captainTips(roles: Roles): Tip[] {
  const reach = roles.isBoard
    ? 'as far ahead as you like'
    : `up to ${CAPTAIN_DAYS_AHEAD} days ahead`;
  return [
    {
      Icon: Users,
      title: 'Seats for your team',
      text: `Book ${TEAM_MINIMUM} to ${teamMaximum(roles)} units, ${reach}. More than ${PERSONAL_DAYS_AHEAD} days ahead, only team reservations are possible.`,
    },
    {
      Icon: Coins,
      title: 'Tokens',
      text: `A team reservation costs a token a unit, and nothing on the day itself. You get ${TOKEN_GRANT} on the 1st and 15th of each month, and can hold ${TOKEN_CAP}.`,
    },
    {
      Icon: Undo2,
      title: 'Cancelling',
      text: `Cancel before the day and you get your tokens back, up to the cap of ${TOKEN_CAP}. Cancelling on the day itself refunds nothing and is recorded with your reason. When the board cancels or closes a day, you are refunded on the day too.`,
    },
  ];
}

export function GuideDialog({ roles, onClose }: { roles: Roles; onClose: () => void }): ReactNode {
  const tips = [...everyonesTips, ...(holdsTokens(roles) ? captainTips(roles) : memberTips)];
  return (
    <Dialog
      title={holdsTokens(roles) ? "Captain's Guide" : "Member's Guide"}
      footer={<Button onClick={onClose}>Got it</Button>}
      onClose={onClose}
    >
      <ul className={styles.tips}>
        {tips.map(({ Icon, title, text }) => (
          <li key={title}>
            <span className={styles.icon}>
              <Icon size={20} />
            </span>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
