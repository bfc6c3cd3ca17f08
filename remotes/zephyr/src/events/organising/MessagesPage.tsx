import { counted } from '@guildhall/rules/common/counted';
import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { Button, Card, Cluster, Section } from '@guildhall/ui';
import { InlineForm, TextAreaInput, useForm } from '@guildhall/ui/form';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { OrganiserMessages } from '../OrganiserMessages';
import { OrganiserFrame } from './OrganiserFrame';

export function MessagesPage(): ReactNode {
  return (
    <OrganiserFrame name="Messages">
      {({ event }) => (
        <>
          <Card>
            <MessageForm event={event} />
          </Card>
          {event.messages && event.messages.length > 0 && (
            <Section title="Sent">
              <OrganiserMessages messages={event.messages} />
            </Section>
          )}
        </>
      )}
    </OrganiserFrame>
  );
}

function MessageForm({ event }: { event: ClubEvent }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const params = { path: { id: event.id } };
  const form = useForm({
    draft: `zephyr.message.${event.id}`,
    saved: { text: '' },
    startsOver: true,
    submit: ({ values }) =>
      api.client.POST('/zephyr/events/{id}/messages', { params, body: values }),
    failure: 'Failed to send the message',
    onSaved({ data }) {
      toast.success(`Sent to ${counted(data?.recipients ?? 0, 'attendee')}.`);
      return invalidate('/zephyr/events');
    },
  });

  return (
    <InlineForm form={form}>
      <TextAreaInput
        form={form}
        name="text"
        label="Message to everyone who is coming"
        required
        rows={5}
        limit={EVENT_LIMITS.message}
        hint="They are notified, unless they have event notifications off. It also stays on the event's page, for those who get a place later."
      />
      <Cluster>
        <Button
          type="submit"
          icon={<Send />}
          pending={form.isSaving}
          disabledReason={event.draft ? 'Publish the event first.' : null}
        >
          {`Send to ${counted(event.attendeesCount, 'Attendee')}`}
        </Button>
      </Cluster>
    </InlineForm>
  );
}
