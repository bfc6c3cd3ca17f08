import { refusePartnerNickname } from '@guildhall/rules/pokebot/partner';
import { useInvalidate } from '@guildhall/sdk';
import { DialogForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';

interface NicknameDialogProps {
  partner: Schemas['Partner'];
  draft: string;
  onClose(): void;
}

export function NicknameDialog({ partner, draft, onClose }: NicknameDialogProps): ReactNode {
  const invalidate = useInvalidate();
  const form = useForm({
    draft,
    saved: { nick_name: partner.nick_name ?? '' },
    check: ({ nick_name }) => ({ nick_name: refusePartnerNickname(nick_name)?.message }),
    eager: true,
    async submit({ changes: { nick_name, expected } }) {
      if (nick_name === undefined) return;
      await api.client.PUT('/pokebot/nickname', { body: { nick_name, expected } });
    },
    failure: 'Failed to save the nickname',
    onSaved: () => invalidate('/pokebot/').then(onClose),
  });

  return (
    <DialogForm
      form={form}
      size="sm"
      title={`Name your ${partner.pokemon_name}`}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextInput
        form={form}
        name="nick_name"
        label="Nickname"
        hint="Everyone sees it on the leaderboard. Leave it empty for none."
        autoComplete="off"
        data-autofocus
      />
    </DialogForm>
  );
}
