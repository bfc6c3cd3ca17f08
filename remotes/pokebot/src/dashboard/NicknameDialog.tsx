import { refusePartnerNickname } from '@guildhall/rules/pokebot/partner';
import { describeError, useInvalidate } from '@guildhall/sdk';
import { FormDialog, TextField } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';

interface NicknameDialogProps {
  partner: Schemas['Partner'];
  onClose(): void;
}

export function NicknameDialog({ partner, onClose }: NicknameDialogProps): ReactNode {
  const invalidate = useInvalidate();
  const [nickname, setNickname] = useState(partner.nick_name ?? '');
  const save = api.useMutation('put', '/pokebot/nickname', {
    onSuccess: () => invalidate('/pokebot/').then(onClose),
  });
  const refusal = refusePartnerNickname(nickname);

  return (
    <FormDialog
      size="sm"
      title={`Name your ${partner.pokemon_name}`}
      submitLabel="Save"
      canSubmit={!refusal}
      pending={save.isPending}
      error={save.error && describeError(save.error, 'Failed to save the nickname')}
      onSubmit={() => save.mutate({ body: { nick_name: nickname } })}
      onClose={onClose}
    >
      <TextField
        label="Nickname"
        hint="Everyone sees it on the leaderboard. Leave it empty for none."
        error={refusal?.message}
        value={nickname}
        onChange={(event) => setNickname(event.target.value)}
        autoComplete="off"
        data-autofocus
      />
    </FormDialog>
  );
}
