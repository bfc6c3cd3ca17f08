import { isolate } from '@guildhall/rules/common/text';
import { describeError, useHost, useInvalidate, useToast, useUser } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/api';

export interface Person {
  id: number;
  username: string;
}

interface AdminDialogProps {
  person: Person;
  onClose: () => void;
}

export function AddAdminDialog({ person, onClose }: AdminDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const name = isolate(person.username);
  const add = api.useMutation('post', '/admin/admins', {
    async onSuccess() {
      await invalidate('/admin/admins', '/admin/setup', '/admin/audit');
      toast.success(`${name} is now an admin`);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={`Make ${name} an admin?`}
      message="From now on they can do all that you can do here: change the club's settings, notify everyone, release apps, and add or remove admins."
      confirmLabel="Make Admin"
      pending={add.isPending}
      error={add.error && describeError(add.error, 'Failed to add the admin')}
      onConfirm={() => add.mutate({ body: { user_id: person.id } })}
      onClose={onClose}
    />
  );
}

export function RemoveAdminDialog({ person, onClose }: AdminDialogProps): ReactNode {
  const { session } = useHost();
  const toast = useToast();
  const invalidate = useInvalidate();
  const navigate = useNavigate();
  const isSelf = useUser()?.id === person.id;
  const name = isolate(person.username);
  const remove = api.useMutation('delete', '/admin/admins/{userId}', {
    async onSuccess() {
      toast.success(isSelf ? 'You are no longer an admin' : `${name} is no longer an admin`);
      onClose();
      if (!isSelf) return invalidate('/admin/admins', '/admin/setup', '/admin/audit');
      navigate('/');
      return session.refresh();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={isSelf ? 'Step down as admin?' : `Remove ${name} as admin?`}
      message={
        isSelf
          ? 'You lose the Admin Panel at once, and only another admin can give it back.'
          : 'They lose the Admin Panel at once. Their account and their Discord roles stay.'
      }
      confirmLabel={isSelf ? 'Step Down' : 'Remove Admin'}
      pending={remove.isPending}
      error={remove.error && describeError(remove.error, 'Failed to remove the admin')}
      onConfirm={() => remove.mutate({ params: { path: { userId: person.id } } })}
      onClose={onClose}
    />
  );
}
