import { USERS_TO_HALT } from '@guildhall/rules/releases/health';
import { useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert } from '@guildhall/ui';
import { DialogForm, NumberInput, SwitchInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';

interface PromoteDialogProps {
  remote: Schemas['RemoteReleases'];
  version: string;
  onClose(): void;
}

const FIRST_SHARE = 10;

export function PromoteDialog({ remote, version, onClose }: PromoteDialogProps): ReactNode {
  const { name } = remote;
  const running = remote.partial?.isRunning ? remote.partial : undefined;
  const share = running?.version === version ? running.percent : undefined;
  const toast = useToast();
  const invalidate = useInvalidate();
  const offersPart = useCapability('release-health');
  const form = useForm({
    draft: `admin.promote.${name}.${version}`,
    saved: { isPartial: Boolean(share), percent: share ?? FIRST_SHARE },
    async submit({ values: { isPartial, percent } }) {
      await api.client.POST('/releases/{remote}/promote', {
        params: { path: { remote: name } },
        body: { version, percent: isPartial ? percent : undefined },
      });
      const outcome = isPartial ? `goes to ${percent}% of logged-in users` : 'is live';
      toast.success(`${name} ${version} ${outcome}.`);
    },
    onSaved() {
      onClose();
      return invalidate('/releases');
    },
  });
  const { isPartial } = form.values;
  const description = isPartial
    ? `They get ${version} on their next page load. It halts by itself if it fails for ${USERS_TO_HALT} or more of them, and clearly more often than the live release.`
    : `Everyone gets ${version} on their next page load. It stays through restarts and upgrades, until you unpin.`;

  return (
    <DialogForm
      form={form}
      title={`Promote ${name}?`}
      size="sm"
      submitLabel="Promote"
      onClose={onClose}
    >
      {offersPart && <SwitchInput form={form} name="isPartial" label="To a part of the members" />}
      {isPartial && (
        <NumberInput
          form={form}
          name="percent"
          label="Percent of logged-in users"
          hint="Raising it later only adds people."
          required
          min={1}
          max={100}
        />
      )}
      <p>{description}</p>
      {running && running.version !== version && (
        <Alert tone="warning">This withdraws the partial release {running.version}.</Alert>
      )}
    </DialogForm>
  );
}
