import type { Question } from '@guildhall/rules/zephyr/questions';
import { Card, Grid, ProgressBar, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Guest } from '../../api/types';

interface AnswerTalliesProps {
  questions: Question[];
  attendees: Guest[];
}

/** Choices that have since been taken away count too, while someone holds them. */
function tally({ id, choices = [] }: Question, attendees: Guest[]): [string, number][] {
  const counts = new Map(choices.map((choice) => [choice, 0]));
  for (const answer of attendees.flatMap(({ answers }) => answers[id] ?? [])) {
    counts.set(answer, (counts.get(answer) ?? 0) + 1);
  }
  return [...counts];
}

/** How many attendees picked each choice: what to order, and how much. */
export function AnswerTallies({ questions, attendees }: AnswerTalliesProps): ReactNode {
  const countable = questions.filter(({ choices }) => choices);
  if (countable.length === 0 || attendees.length === 0) return null;
  return (
    <Grid min="16rem" gap={3}>
      {countable.map((question) => (
        <Card as="section" key={question.id} aria-label={question.label} padding="sm">
          <Stack gap={2}>
            <strong>{question.label}</strong>
            {tally(question, attendees).map(([choice, count]) => (
              <ProgressBar
                key={choice}
                label={choice}
                value={count}
                max={attendees.length}
                valueText={`${count}`}
                tone="accent"
              />
            ))}
          </Stack>
        </Card>
      ))}
    </Grid>
  );
}
