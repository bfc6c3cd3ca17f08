import { counted } from '@guildhall/rules/common/counted';
import { Alert, BackLink, ConfirmDialog, Name, Page, PageHeader } from '@guildhall/ui';
import { PageForm } from '@guildhall/ui/form';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { type Plan, type Seat, seatsPath, WithPlan } from '../plan';
import { AddSeatsDialog, LabelDialog, ReuseDialog } from './dialogs';
import { Floor } from './Floor';
import { type DialogName, RoomTools, SelectionTools } from './tools';
import { useDrawing } from './useDrawing';
import { useRoomForm } from './useRoomForm';

export function RoomEditorPage(): ReactNode {
  const eventId = Number(useParams().id);
  return (
    <Page>
      <WithPlan eventId={eventId}>{(plan) => <RoomEditor key={eventId} {...plan} />}</WithPlan>
    </Page>
  );
}

function RoomEditor({ event, seats }: Plan): ReactNode {
  const { form, unseating, answer } = useRoomForm({ event, seats });
  const drawing = useDrawing(form);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [selectsArea, setSelectsArea] = useState(false);
  const dialogProps = { drawing, onClose: () => setDialog(null) };
  const going = `${event.attendeesCount} going`;

  return (
    <>
      <PageHeader
        back={
          <BackLink as={Link} to={seatsPath(event.id)}>
            Seat Plan
          </BackLink>
        }
        title="Draw the Room"
        subtitle={
          <>
            <Name>{event.title}</Name> · {counted(drawing.room.length, 'seat')} · {going}
          </>
        }
      />
      <PageForm form={form} gap={3}>
        {drawing.error && <Alert tone="danger">{drawing.error}</Alert>}
        <RoomTools drawing={drawing} onOpen={setDialog} />
        {drawing.room.length > 0 && (
          <SelectionTools
            drawing={drawing}
            selectsArea={selectsArea}
            onSelectsArea={setSelectsArea}
            onOpen={setDialog}
          />
        )}
        <Floor drawing={drawing} saved={seats} selectsArea={selectsArea} />
      </PageForm>
      {dialog === 'add' && <AddSeatsDialog {...dialogProps} />}
      {dialog === 'label' && <LabelDialog {...dialogProps} saved={seats} />}
      {dialog === 'reuse' && <ReuseDialog {...dialogProps} eventId={event.id} />}
      {unseating && <UnseatDialog seats={unseating} onAnswer={answer} />}
    </>
  );
}

interface UnseatDialogProps {
  seats: Seat[];
  onAnswer(agrees: boolean): void;
}

function UnseatDialog({ seats, onAnswer }: UnseatDialogProps): ReactNode {
  return (
    <ConfirmDialog
      danger
      title={`Unseat ${counted(seats.length, 'person', 'people')}?`}
      message="Their seats are removed or blocked. They stay on the list, and are asked to pick again."
      confirmLabel="Unseat and Save"
      onConfirm={() => onAnswer(true)}
      onClose={() => onAnswer(false)}
    >
      <ul>
        {seats.map(({ id, label, holder }) => (
          <li key={id}>
            <Name>{`${holder?.name} · ${label}`}</Name>
          </li>
        ))}
      </ul>
    </ConfirmDialog>
  );
}
