import { REASON_MAX_LENGTH } from '@guildhall/rules/common/moderation';
import { isolate } from '@guildhall/rules/common/text';
import { useToast } from '@guildhall/sdk';
import { DialogForm, TextAreaInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';

interface ReportDialogProps {
  person: { id: number; username: string };
  onClose(): void;
}

export function ReportDialog({ person: { id, username }, onClose }: ReportDialogProps): ReactNode {
  const toast = useToast();
  const form = useForm({
    draft: `moderation.report.${id}`,
    saved: { reason: '' },
    submit: ({ values }) =>
      api.client.POST('/user/{id}/reports', { params: { path: { id } }, body: values }),
    failure: 'Failed to send your report',
    onSaved() {
      toast.success('Thank you. The moderators have your report.');
      onClose();
    },
  });
  return (
    <DialogForm
      form={form}
      size="sm"
      title={`Report ${isolate(username)}`}
      description="Moderators see your username and what you write. This person sees neither."
      submitLabel="Send Report"
      onClose={onClose}
    >
      <TextAreaInput
        form={form}
        name="reason"
        label="What is wrong?"
        required
        limit={REASON_MAX_LENGTH}
        data-autofocus
      />
    </DialogForm>
  );
}
