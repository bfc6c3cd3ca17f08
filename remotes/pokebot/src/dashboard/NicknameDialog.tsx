import { refusePartnerNickname } from '@guildhall/rules/partner';
import { describeError, useInvalidate } from '@guildhall/sdk';
import { Button, Dialog, TextField } from '@guildhall/ui';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { api, type Schemas } from '../api/api';

interface NicknameDialogProps {
  partner: Schemas['Partner'];
  onClose(): void;
}

export function NicknameDialog({ partner, onClose }: NicknameDialogProps): ReactNode {
  const formId = useId();
  const invalidate = useInvalidate();
  const [nickname, setNickname] = useState(partner.nick_name ?? '');
  const save = api.useMutation('put', '/pokebot/nickname', {
    onSuccess: () => invalidate('/pokebot/').then(onClose),
  });
  const refusal = refusePartnerNickname(nickname);
  const failure = save.error && describeError(save.error, 'Failed to save the nickname');

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!refusal) save.mutate({ body: { nick_name: nickname } });
  }

  const buttons = (
    <>
      <Button variant="secondary" onClick={() => onClose()}>
        Cancel
      </Button>
      <Button type="submit" form={formId} pending={save.isPending}>
        Save
      </Button>
    </>
  );

  return (
    <Dialog
      size="sm"
      title={`Name your ${partner.pokemon_name}`}
      footer={buttons}
      busy={save.isPending}
      onClose={onClose}
    >
      <form id={formId} onSubmit={submit}>
        <TextField
          label="Nickname"
          hint="Everyone sees it on the leaderboard. Leave it empty for none."
          error={refusal?.message ?? failure}
          value={nickname}
          onChange={(event) => setNickname(event.target.value)}
          autoComplete="off"
          data-autofocus
        />
      </form>
    </Dialog>
  );
}
