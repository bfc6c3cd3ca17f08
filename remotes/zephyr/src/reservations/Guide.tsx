import { holdsTokens, type Roles } from '@guildhall/rules/common/access';
import { counted } from '@guildhall/rules/common/counted';
import { captainDaysAhead, teamMaximum } from '@guildhall/rules/zephyr/booking';
import type { AnyRules } from '@guildhall/rules/zephyr/clubRules';
import {
  checkInRule,
  describeWeek,
  grantDayNames,
  listed,
  spelled,
  trainingWeekdays,
  unitRange,
  weekdayName,
} from '@guildhall/rules/zephyr/wording';
import { CalendarDays, Coins, type LucideIcon, Monitor, QrCode, Undo2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Guide.module.css';

interface Tip {
  Icon: LucideIcon;
  title: string;
  text: string;
}

function trainingDays(rules: AnyRules): Tip {
  const { per_day, per_week } = rules.personal;
  const week = describeWeek(rules);
  const weekly = per_week === null ? '' : `, and ${spelled(per_week, 'personal one')} a week`;
  return {
    Icon: CalendarDays,
    title: 'Training days',
    text: week
      ? `We train on ${week}. You can hold ${spelled(per_day, 'reservation')} a day${weekly}.`
      : 'There are none at the moment.',
  };
}

function ownSeat(rules: AnyRules): Tip {
  const { days_ahead: days } = rules.personal;
  const [first] = trainingWeekdays(rules);
  const example =
    first && days < 7 ? `, so ${weekdayName(first)} opens on ${weekdayName(first - days)}` : '';
  const reach =
    days === 0 ? 'on the day itself' : `for today or up to ${counted(days, 'day')} ahead${example}`;
  return {
    Icon: Monitor,
    title: 'A place for yourself',
    text: `One unit is free. Reserve it ${reach}.`,
  };
}

function teamSeats(rules: AnyRules, roles: Roles): Tip {
  const days = captainDaysAhead(rules);
  const reach = roles.isBoard ? 'as far ahead as you like' : `up to ${counted(days, 'day')} ahead`;
  const beyond =
    roles.isBoard || days > rules.personal.days_ahead
      ? ` More than ${counted(rules.personal.days_ahead, 'day')} ahead, only team reservations are possible.`
      : '';
  return {
    Icon: Users,
    title: 'Seats for your team',
    text: `Reserve ${unitRange(rules.team.min, teamMaximum(rules, roles))}, ${reach}.${beyond}`,
  };
}

function tokenTips({ tokens }: AnyRules): Tip[] {
  const grants =
    tokens.grant > 0
      ? `get ${tokens.grant} on the ${listed(grantDayNames(tokens))} of each month, and `
      : '';
  return [
    {
      Icon: Coins,
      title: 'Tokens',
      text: `A team reservation costs a token a unit, and nothing on the day itself. You ${grants}can hold ${tokens.cap}.`,
    },
    {
      Icon: Undo2,
      title: 'Cancelling',
      text: `Cancel before the day and you get your tokens back, up to the cap of ${tokens.cap}. Cancelling on the day itself refunds nothing and is recorded with your reason. When the board cancels or closes a day, you are refunded on the day too.`,
    },
  ];
}

const cancelling: Tip = {
  Icon: Undo2,
  title: 'Cancelling',
  text: 'Cancel before the day, so that someone else can take your place. Cancelling on the day itself is recorded with your reason, and may affect your reservation privileges.',
};

function tipsFor(rules: AnyRules, roles: Roles): Tip[] {
  const hasCheckIn = rules.check_in.enabled && rules.slots.some((slot) => slot.from);
  return [
    trainingDays(rules),
    ownSeat(rules),
    ...(holdsTokens(roles) ? [teamSeats(rules, roles)] : []),
    ...(hasCheckIn ? [{ Icon: QrCode, title: 'Checking in', text: checkInRule(rules) }] : []),
    ...(holdsTokens(roles) && rules.tokens.enabled ? tokenTips(rules) : [cancelling]),
  ];
}

/** A club's rules, in words, for one role. */
export function Guide({ rules, roles }: { rules: AnyRules; roles: Roles }): ReactNode {
  return (
    <ul className={styles.tips}>
      {tipsFor(rules, roles).map(({ Icon, title, text }) => (
        <li key={title}>
          <span className={styles.icon}>
            <Icon size={20} />
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
