import { MAX_XP_GRANT } from '@guildhall/rules/admin/admin';
import { formatNumber } from '@guildhall/rules/common/counted';
import { levelAt } from '@guildhall/rules/pokebot/levels';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { FormDialog, TextField } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';

const DEFAULT_AMOUNT = '100';

interface AddXpDialogProps {
  user: Pick<Schemas['AdminUser'], 'id' | 'username'>;
  partner: Schemas['AdminPartner'];
  onClose: () => void;
}

function describeEffect(partner: Schemas['AdminPartner'], amount: number): string {
  const name = partner.nick_name ?? partner.pokemon_name;
  const level = levelAt(partner.experience + amount);
  return level > partner.level
    ? `${name} goes from level ${partner.level} to level ${level}.`
    : `${name} stays at level ${partner.level}.`;
}

export function AddXpDialog({ user, partner, onClose }: AddXpDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [typed, setTyped] = useState(DEFAULT_AMOUNT);
  const [wasRefused, setRefused] = useState(false);
  const amount = Number(typed);
  const isValid = Number.isInteger(amount) && amount >= 1 && amount <= MAX_XP_GRANT;

  const grant = api.useMutation('post', '/admin/users/points', {
    async onSuccess(_answer, { body }) {
      toast.success(`Added ${formatNumber(body.amount)} XP to ${user.username}`);
      onClose();
      await invalidate('/admin/users', '/admin/audit');
    },
  });

  function submit(): void {
    setRefused(!isValid);
    if (isValid) grant.mutate({ body: { userId: user.id, amount } });
  }

  return (
    <FormDialog
      size="sm"
      title={`Add XP to ${user.username}`}
      submitLabel="Add XP"
      submitIcon={<Sparkles />}
      pending={grant.isPending}
      error={grant.error && describeError(grant.error, 'Failed to add XP points')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label="XP amount"
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_XP_GRANT}
        data-autofocus
        value={typed}
        hint={
          isValid
            ? describeEffect(partner, amount)
            : `A whole number from 1 to ${formatNumber(MAX_XP_GRANT)}.`
        }
        error={wasRefused && !isValid ? 'Please enter a valid positive number' : undefined}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}
