import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { requiresTeam } from '@guildhall/rules/zephyr/booking';
import { nextTrainingDay } from '@guildhall/rules/zephyr/clubRules';
import { LoadFailure, Section, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useRules } from '../training/rules';
import { useTrainingDays } from '../training/useTrainingDays';
import { DayCard } from './DayCard';
import styles from './TrainingWeeks.module.css';

export function TrainingWeeks({ today }: { today: Day }): ReactNode {
  const rules = useRules();
  const monday = mondayOf(today);
  const nextMonday = addDays(monday, 7);
  // Not preloaded: this is far down the page, and one more request would cost all of it a round trip.
  const fortnight = useTrainingDays(monday, 2);

  if (!fortnight.days && fortnight.error) {
    return (
      <Section title="This Week's Schedule">
        <LoadFailure query={fortnight} title="Failed to fetch availability" compact level={3} />
      </Section>
    );
  }

  function cardsOf(week: Day): ReactNode {
    const dates = fortnight.dates.filter((date) => mondayOf(date) === week);
    return (
      <ul className={styles.week}>
        {dates.map((date) => (
          <li key={date}>
            <DayCard
              date={date}
              day={fortnight.days?.find((day) => day.date === date)}
              today={today}
            />
          </li>
        ))}
      </ul>
    );
  }

  if (fortnight.dates.length === 0) return null;
  const isWeekOver = (nextTrainingDay(rules, today) ?? nextMonday) >= nextMonday;
  const canMembersBookNextWeek = !requiresTeam(
    rules,
    today,
    nextTrainingDay(rules, nextMonday) ?? nextMonday,
  );
  return (
    <Stack gap={6}>
      <Section title="This Week's Schedule">{cardsOf(monday)}</Section>
      {(isWeekOver || canMembersBookNextWeek) && (
        <Section title="Next Week">{cardsOf(nextMonday)}</Section>
      )}
    </Stack>
  );
}
