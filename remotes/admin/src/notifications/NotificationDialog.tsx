import { ADMIN_TEXT_LIMITS, CORE_TOPICS } from '@guildhall/rules/admin/admin';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import { describeError, useCapability, useLeaveGuard } from '@guildhall/sdk';
import { Alert, FormDialog, Select, TextArea, TextField } from '@guildhall/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { api } from '../api/api';
import { type Addressee, useSendNotification } from './useSendNotification';

const SUCCESS_SHOWN_MS = 2000;

interface NotificationDialogProps {
  to: Addressee;
  onClose: () => void;
}

function textProblem(title: string, message: string): string | null {
  if (!title || !message) return 'Title and message are required';
  const { title: titleLimit, message: messageLimit } = ADMIN_TEXT_LIMITS;
  if (textLength(title) > titleLimit) return `A title has at most ${titleLimit} characters`;
  if (textLength(message) > messageLimit) return `A message has at most ${messageLimit} characters`;
  return null;
}

/** Every club has the first topic, so a message can be sent while the rest are on their way. */
function useTopics(): readonly { key: string; name: string }[] {
  const canAsk = useCapability('apps');
  const { data } = api.useQuery('get', '/admin/topics', {}, { enabled: canAsk });
  return canAsk ? (data?.topics ?? CORE_TOPICS.slice(0, 1)) : CORE_TOPICS;
}

export function NotificationDialog({ to, onClose }: NotificationDialogProps): ReactNode {
  const [title, setTitle] = useState('');
  const [message, setMessage] = useState('');
  const [topic, setTopic] = useState('general');
  const topics = useTopics();
  const send = useSendNotification(to);
  const problem = textProblem(cleanText(title), cleanText(message));
  const isLocked = send.isPending || send.isSuccess;
  const whom = to === 'everyone' ? 'all users' : to.username;
  useLeaveGuard(Boolean(title || message) && !send.isSuccess);

  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!send.isSuccess) return undefined;
    const timer = setTimeout(close, SUCCESS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [send.isSuccess]);

  return (
    <FormDialog
      title={`Notify ${whom}`}
      submitLabel={send.isPending ? 'Sending...' : 'Send'}
      submitIcon={<Send />}
      cancelLabel={send.isSuccess ? 'Close' : 'Cancel'}
      canSubmit={!send.isSuccess}
      disabledReason={problem}
      pending={send.isPending}
      error={send.error && describeError(send.error, 'Failed to send notification')}
      onSubmit={() => send.mutate({ title, message, topic })}
      onClose={onClose}
    >
      {send.isSuccess && <Alert tone="success">{successMessage(to)}</Alert>}
      <TextField
        label="Title"
        required
        data-autofocus
        autoComplete="off"
        readOnly={isLocked}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <TextArea
        label="Message"
        required
        limit={ADMIN_TEXT_LIMITS.message}
        readOnly={isLocked}
        value={message}
        onChange={(event) => setMessage(event.target.value)}
      />
      <Select
        label="Topic"
        hint="Someone who has turned this topic off will not get it."
        disabled={isLocked}
        value={topic}
        onChange={(event) => setTopic(event.target.value)}
      >
        {topics.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </Select>
    </FormDialog>
  );
}

function successMessage(to: Addressee): string {
  return to === 'everyone'
    ? 'Notification sent successfully to all users!'
    : `Notification sent successfully to ${to.username}!`;
}
