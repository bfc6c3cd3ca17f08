import { ADMIN_TEXT_LIMITS, CORE_TOPICS } from '@guildhall/rules/admin/admin';
import { formatNumber } from '@guildhall/rules/common/counted';
import { cleanText, isolate } from '@guildhall/rules/common/text';
import { useCapability, useInvalidate } from '@guildhall/sdk';
import { Alert, Name } from '@guildhall/ui';
import { DialogForm, SelectInput, TextAreaInput, TextInput, useForm } from '@guildhall/ui/form';
import { Send } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { api, type Schemas } from '../api/api';

const SUCCESS_SHOWN_MS = 2000;

type Addressee = 'everyone' | { id: number; username: string };

interface NotificationDialogProps {
  to: Addressee;
  onClose: () => void;
}

/** Resolves with what to tell the admin, and throws when it reached nobody. */
async function send(to: Addressee, body: Schemas['WrittenNotification']): Promise<string> {
  const { data } =
    to === 'everyone'
      ? await api.client.POST('/admin/users/notification', { body })
      : await api.client.POST('/admin/users/notification/user/{id}', {
          params: { path: { id: to.id } },
          body,
        });
  if (!data?.success) throw new Error('The server did not deliver it.');
  if (data.delivered === false) {
    const who = to === 'everyone' ? 'everyone' : to.username;
    throw new Error(
      `It was not delivered, because ${who} has turned this topic off. Choose another topic.`,
    );
  }
  if (to !== 'everyone') return `Notification sent successfully to ${isolate(to.username)}!`;
  const { inboxes = 0, addressed = 0 } = data;
  return inboxes < addressed
    ? `Notification sent to ${formatNumber(inboxes)} of ${formatNumber(addressed)} users. The others have turned this topic off.`
    : 'Notification sent successfully to all users!';
}

/** Every club has the first topic, so a message can be sent while the rest are on their way. */
function useTopics(): readonly { key: string; name: string }[] {
  const canAsk = useCapability('apps');
  const { data } = api.useQuery('get', '/admin/topics', {}, { enabled: canAsk });
  return canAsk ? (data?.topics ?? CORE_TOPICS.slice(0, 1)) : CORE_TOPICS;
}

export function NotificationDialog({ to, onClose }: NotificationDialogProps): ReactNode {
  const topics = useTopics();
  const invalidate = useInvalidate();
  const [outcome, setOutcome] = useState<string>();
  const form = useForm({
    draft: `admin.notify.${to === 'everyone' ? to : to.id}`,
    saved: { title: '', message: '', topic: 'general' },
    submit: ({ values }) => send(to, values),
    failure: 'Failed to send notification',
    onSaved(sentence) {
      setOutcome(sentence);
      void invalidate('/admin/push', '/admin/deliveries', '/admin/audit');
    },
  });
  const isWritten = cleanText(form.values.title) && cleanText(form.values.message);
  const isSent = outcome !== undefined;
  const readOnly = form.isSaving || isSent;

  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!isSent) return undefined;
    const timer = setTimeout(close, SUCCESS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isSent]);

  return (
    <DialogForm
      form={form}
      title={<>Notify {to === 'everyone' ? 'all users' : <Name>{to.username}</Name>}</>}
      submitLabel={form.isSaving ? 'Sending...' : 'Send'}
      submitIcon={<Send />}
      cancelLabel={isSent ? 'Close' : 'Cancel'}
      canSubmit={!isSent}
      disabledReason={isWritten ? null : 'Title and message are required'}
      onClose={onClose}
    >
      {isSent && <Alert tone="success">{outcome}</Alert>}
      <TextInput
        form={form}
        name="title"
        label="Title"
        required
        limit={ADMIN_TEXT_LIMITS.title}
        readOnly={readOnly}
        data-autofocus
      />
      <TextAreaInput
        form={form}
        name="message"
        label="Message"
        required
        limit={ADMIN_TEXT_LIMITS.message}
        readOnly={readOnly}
      />
      <SelectInput
        form={form}
        name="topic"
        label="Topic"
        hint="Someone who has turned this topic off will not get it."
        disabled={readOnly}
        options={topics.map(({ key, name }) => ({ value: key, label: name }))}
      />
    </DialogForm>
  );
}
