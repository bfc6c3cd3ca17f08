import { MAX_XP_GRANT } from '@guildhall/rules/admin/admin';
import { formatNumber } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { levelAt } from '@guildhall/rules/pokebot/levels';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { Name } from '@guildhall/ui';
import { DialogForm, NumberInput, useForm } from '@guildhall/ui/form';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';

const DEFAULT_AMOUNT = 100;

interface AddXpDialogProps {
  user: Pick<Schemas['AdminUser'], 'id' | 'username'>;
  partner: Schemas['AdminPartner'];
  onClose: () => void;
}

function describeEffect(partner: Schemas['AdminPartner'], amount: number): string {
  const name = partner.nick_name ?? partner.pokemon_name;
  const level = levelAt(partner.experience + amount);
  return level > partner.level
    ? `${isolate(name)} goes from level ${partner.level} to level ${level}.`
    : `${isolate(name)} stays at level ${partner.level}.`;
}

export function AddXpDialog({ user, partner, onClose }: AddXpDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: `admin.xp.${user.id}`,
    saved: { amount: DEFAULT_AMOUNT },
    check: ({ amount }) => ({
      amount: !(Number.isInteger(amount) && amount >= 1) && 'Please enter a valid positive number',
    }),
    submit: ({ values }) =>
      api.client.POST('/admin/users/points', { body: { userId: user.id, ...values } }),
    failure: 'Failed to add XP points',
    onSaved(_answer, { amount }) {
      toast.success(`Added ${formatNumber(amount)} XP to ${isolate(user.username)}`);
      onClose();
      return invalidate('/admin/users', '/admin/audit');
    },
  });
  const { amount } = form.values;
  const isValid = Number.isInteger(amount) && amount >= 1 && amount <= MAX_XP_GRANT;

  return (
    <DialogForm
      form={form}
      size="sm"
      title={
        <>
          Add XP to <Name>{user.username}</Name>
        </>
      }
      submitLabel="Add XP"
      submitIcon={<Sparkles />}
      onClose={onClose}
    >
      <NumberInput
        form={form}
        name="amount"
        label="XP amount"
        min={1}
        max={MAX_XP_GRANT}
        data-autofocus
        hint={
          isValid
            ? describeEffect(partner, amount)
            : `A whole number from 1 to ${formatNumber(MAX_XP_GRANT)}.`
        }
      />
    </DialogForm>
  );
}
