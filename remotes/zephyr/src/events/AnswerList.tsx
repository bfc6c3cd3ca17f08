import type { Answers, Question } from '@guildhall/rules/zephyr/questions';
import type { ReactNode } from 'react';
import styles from './AnswerList.module.css';

interface AnswerListProps {
  questions: Question[];
  answers: Answers;
}

export function AnswerList({ questions, answers }: AnswerListProps): ReactNode {
  if (questions.length === 0) return null;
  return (
    <dl className={styles.answers}>
      {questions.map(({ id, label }) => (
        <div key={id}>
          <dt>{label}</dt>
          <dd>{answers[id] ?? <i>No answer</i>}</dd>
        </div>
      ))}
    </dl>
  );
}
