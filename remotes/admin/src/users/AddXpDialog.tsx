import { MAX_XP_GRANT } from '@guildhall/rules/admin';
import { levelAt } from '@guildhall/rules/levels';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, Button, Dialog, Stack, TextField } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { api, type Schemas } from '../api/api';
import { formatNumber } from '../format/counted';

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
  const formId = useId();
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

  function submit(event: FormEvent): void {
    event.preventDefault();
    setRefused(!isValid);
    if (isValid && !grant.isPending) grant.mutate({ body: { userId: user.id, amount } });
  }

  return (
    <Dialog
      size="sm"
      title={`Add XP to ${user.username}`}
      busy={grant.isPending}
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" disabled={grant.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" form={formId} icon={<Sparkles />} pending={grant.isPending}>
            Add XP
          </Button>
        </>
      }
    >
      <Stack as="form" id={formId} noValidate onSubmit={submit}>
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
        {grant.error && (
          <Alert tone="danger">{describeError(grant.error, 'Failed to add XP points')}</Alert>
        )}
      </Stack>
    </Dialog>
  );
}
