import { refuseAnswerChange } from '@guildhall/rules/zephyr/questions';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useFormDialog } from '@guildhall/sdk';
import { Button, lazyDialog } from '@guildhall/ui';
import { Pencil, QrCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ClubEvent } from '../../api/types';
import { AnswerList } from '../AnswerList';
import { answersDraft } from './attendance';

const AnswersDialog = lazyDialog(async () => (await import('./AnswersDialog')).AnswersDialog);
const TicketDialog = lazyDialog(async () => (await import('./TicketDialog')).TicketDialog);

export function TicketButton({ event }: { event: ClubEvent }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!event.ticket) return null;
  return (
    <>
      <Button icon={<QrCode />} onClick={() => setOpen(true)}>
        Show Ticket
      </Button>
      {isOpen && <TicketDialog event={event} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the viewer answered when they signed up. */
export function OwnAnswers({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const [isOpen, setOpen] = useFormDialog(answersDraft(event, 'change'));
  const { questions = [], answers } = event;
  if (!answers || questions.length === 0) return null;
  const refusal = refuseAnswerChange(event, moment);
  const isDue = questions.some(({ id, required }) => required && !answers[id]);

  return (
    <>
      <AnswerList questions={questions} answers={answers} />
      {refusal ? (
        <small>{refusal.message}</small>
      ) : (
        <div>
          <Button
            variant={isDue ? 'accent' : 'secondary'}
            size="sm"
            icon={<Pencil />}
            onClick={() => setOpen(true)}
          >
            {isDue ? 'Answer the Questions' : 'Change Answers'}
          </Button>
        </div>
      )}
      {isOpen && <AnswersDialog event={event} onClose={() => setOpen(false)} />}
    </>
  );
}
