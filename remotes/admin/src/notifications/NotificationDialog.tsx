import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { TOPICS, type Topic } from '@guildhall/rules/common/notifications';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import { describeError, useLeaveGuard } from '@guildhall/sdk';
import { Alert, FormDialog, Select, TextArea, TextField } from '@guildhall/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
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

export function NotificationDialog({ to, onClose }: NotificationDialogProps): ReactNode {
  const [title, setTitle] = useState('');
  const [message, setMessage] = useState('');
  const [topic, setTopic] = useState<Topic>('general');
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
        onChange={(event) => setTopic(TOPICS[event.target.selectedIndex]?.key ?? topic)}
      >
        {TOPICS.map(({ key, name }) => (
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
